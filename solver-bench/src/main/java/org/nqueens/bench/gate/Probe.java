package org.nqueens.bench.gate;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.nqueens.NQueens;
import org.nqueens.model.CountResult;
import org.nqueens.model.Engine;
import org.nqueens.model.KernelKind;

/**
 * Counts on request, inside the JVM of the build that is being timed. Only this one class is copied there, and it
 * uses only the public API, so it works with any revision.
 *
 * <p>A request is a line such as {@code TILES 16 one}, which ends in {@code one} or {@code all} for the threads, or in {@code
 * piece}. Its answer is a line of {@link #ANSWER}, the nanoseconds, the compilers' milliseconds, the sum, the kernel and the plan.
 */
public final class Probe {
    static final String ANSWER = "nqueens-probe ";

    /** The smallest board on which the library takes vectors by itself, if it can. */
    private static final int VECTOR_N = 15;

    /** One unit of N = 22 in {@code tiles/2}, which takes about a second. */
    private static final int SHARD = 102;

    private static final int SHARDS = 200;

    private Probe() {}

    /** The argument is a folder for ledgers. */
    public static void main(String[] args) throws IOException {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        KernelKind kernel = null;
        for (String line = requests.readLine(); line != null; line = requests.readLine()) {
            String[] words = line.split(" ", -1);
            if (kernel == null) {
                // Boards small enough to alternate quickly must still run the kernel that large ones would.
                kernel = NQueens.size(VECTOR_N)
                        .engine(Engine.BACKTRACK)
                        .threads(1)
                        .count()
                        .kernel();
            }
            NQueens problem = NQueens.size(Integer.parseInt(words[1]))
                    .engine(Engine.valueOf(words[0]))
                    .kernel(kernel);
            problem = words[2].equals("all") ? problem : problem.threads(1);
            long compiling = compilingMillis();
            long start = System.nanoTime();
            Path ledger = Path.of(args[0], ProcessHandle.current().pid() + "-" + start);
            if (words[2].equals("piece")) {
                problem.checkpoint(ledger).countShard(SHARD, SHARDS);
            }
            CountResult result = words[2].equals("piece") ? null : problem.count();
            String times = (System.nanoTime() - start) + " " + (compilingMillis() - compiling);
            List<String> saved = result == null ? Files.readAllLines(ledger) : List.of();
            System.out.println(ANSWER + times + " " + (result == null ? sum(saved) : result.total()) + " " + kernel
                    + " " + (result == null ? saved.get(0).split(" ", -1)[3] : "whole"));
        }
    }

    private static BigInteger sum(List<String> ledger) {
        return ledger.stream()
                .filter(line -> line.startsWith("unit "))
                .map(line -> new BigInteger(line.split(" ", -1)[2]))
                .reduce(BigInteger.ZERO, BigInteger::add);
    }

    private static long compilingMillis() {
        CompilationMXBean compilers = ManagementFactory.getCompilationMXBean();
        return compilers == null ? 0 : compilers.getTotalCompilationTime();
    }
}
