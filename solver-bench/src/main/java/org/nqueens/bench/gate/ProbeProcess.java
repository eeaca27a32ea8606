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
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.nqueens.internal.simd.Simd;

/** A fresh JVM that runs the {@link Probe} on one side's build. It ends by itself if this process dies. */
final class ProbeProcess implements AutoCloseable {
    /** The caches grow with the heap, so it is fixed, but for what many threads need. */
    private static final List<String> FLAGS = List.of(
            "--add-modules=" + Simd.MODULE,
            "-Xmx" + Math.max(512, 16 * Runtime.getRuntime().availableProcessors()) + "m");

    /** {@code work} is the same for answers that counted the same thing. */
    record Answer(double seconds, double compilingSeconds, BigInteger sum, String kernel, String work) {
        boolean isCalm() {
            return 4 * compilingSeconds <= seconds;
        }
    }

    private final Side side;
    private final Process process;
    private final PrintStream requests;
    private final BufferedReader answers;
    private final ExecutorService reader = Executors.newSingleThreadExecutor();

    /** {@code probeFolder} is one that {@link #install} has filled. */
    ProbeProcess(Side side, Path probeFolder) throws IOException {
        List<String> command =
                new ArrayList<>(List.of(side.javaHome().resolve("bin/java").toString()));
        command.addAll(FLAGS);
        command.addAll(side.flags());
        command.addAll(List.of(
                "-cp", probeFolder + File.pathSeparator + side.jar(), Probe.class.getName(), probeFolder.toString()));
        this.side = side;
        this.process = new ProcessBuilder(command).redirectErrorStream(true).start();
        this.requests = new PrintStream(process.getOutputStream(), true, UTF_8);
        this.answers = process.inputReader(UTF_8);
    }

    static void install(Path probeFolder) throws IOException {
        Path copy = probeFolder.resolve(Probe.class.getName().replace('.', '/') + ".class");
        Files.createDirectories(Objects.requireNonNull(copy.getParent()));
        try (InputStream code = Objects.requireNonNull(Probe.class.getResourceAsStream("Probe.class"))) {
            Files.copy(code, copy);
        }
    }

    Future<Answer> ask(TimedCount workload) {
        requests.println(workload.request);
        return reader.submit(this::answer);
    }

    private Answer answer() throws IOException {
        String complaint = "";
        for (String line = answers.readLine(); line != null; line = answers.readLine()) {
            if (line.startsWith(Probe.ANSWER)) {
                String[] words = line.split(" ", -1);
                return new Answer(
                        Long.parseLong(words[1]) / 1e9,
                        Long.parseLong(words[2]) / 1e3,
                        new BigInteger(words[3]),
                        words[4],
                        words[5]);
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
        reader.shutdown();
    }
}
