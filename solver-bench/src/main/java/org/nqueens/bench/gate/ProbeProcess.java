package org.nqueens.bench.gate;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.nqueens.internal.published.Published;
import org.nqueens.internal.simd.Simd;

/** A fresh JVM that runs the {@link Probe} on one side's build. It ends by itself if this process dies. */
final class ProbeProcess implements AutoCloseable {
    /** A round takes seconds, so a JVM that lives this long has hung. */
    private static final int MOST_MINUTES = 5;

    /** A fixed heap makes the caches alike on every machine. */
    private static final List<String> FLAGS = List.of("--add-modules=" + Simd.MODULE, "-Xmx512m");

    record Answer(double seconds, String kernel) {}

    private final Side side;
    private final Process process;
    private final PrintStream requests;
    private final BufferedReader answers;

    /** {@code probeFolder} is one that {@link #install} has filled. */
    ProbeProcess(Side side, Path probeFolder) throws IOException {
        List<String> command =
                new ArrayList<>(List.of(side.javaHome().resolve("bin/java").toString()));
        command.addAll(FLAGS);
        command.addAll(side.flags());
        command.addAll(List.of("-cp", probeFolder + File.pathSeparator + side.jar(), Probe.class.getName()));
        this.side = side;
        this.process = new ProcessBuilder(command).redirectErrorStream(true).start();
        this.requests = new PrintStream(process.getOutputStream(), true, UTF_8);
        this.answers = process.inputReader(UTF_8);
        CompletableFuture.delayedExecutor(MOST_MINUTES, TimeUnit.MINUTES).execute(process::destroyForcibly);
    }

    static void install(Path probeFolder) throws IOException {
        Path copy = probeFolder.resolve(Probe.class.getName().replace('.', '/') + ".class");
        Files.createDirectories(Objects.requireNonNull(copy.getParent()));
        try (InputStream code = Objects.requireNonNull(Probe.class.getResourceAsStream("Probe.class"))) {
            Files.copy(code, copy);
        }
    }

    void ask(String verb, TimedCount workload) {
        requests.println(verb + " " + workload.engine() + " " + workload.n());
    }

    Answer answer(TimedCount workload) throws IOException {
        String complaint = "";
        for (String line = answers.readLine(); line != null; line = answers.readLine()) {
            if (line.startsWith(Probe.ANSWER)) {
                String[] words = line.split(" ", -1);
                Published.TOTAL.check(workload.n(), new BigInteger(words[2]));
                return new Answer(Long.parseLong(words[1]) / 1e9, words[3]);
            }
            if (complaint.isEmpty() && line.matches(".*(Exception|Error|Unrecognized|Invalid).*")) {
                complaint = ": " + line;
            }
        }
        throw new IOException("the JVM for " + side.name() + " ended without an answer" + complaint);
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
