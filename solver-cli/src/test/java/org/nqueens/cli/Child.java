package org.nqueens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;

/** A real process, with its output in files so that it never blocks. */
final class Child implements AutoCloseable {
    static final Path ROOT = Path.of("").toAbsolutePath().getParent();
    static final Path JAR = ROOT.resolve("solver-cli/target/nqueens.jar");
    static final Path LAUNCHER = ROOT.resolve("scripts/nqueens");
    static final String JAVA_HOME = System.getProperty("java.home");

    private static final int PATIENCE_SECONDS = 180;

    private final Path out = Files.createTempFile("nqueens", ".out");
    private final Path err = Files.createTempFile("nqueens", ".err");
    private final Process process;

    Child(Map<String, String> environment, List<String> command) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(out.getParent().toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        builder.environment()
                .keySet()
                .removeAll(List.of("JAVA_OPTS", "JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "NO_COLOR"));
        builder.environment().put("JAVA_HOME", JAVA_HOME);
        builder.environment().putAll(environment);
        process = builder.start();
    }

    /** The command that runs the jar. Both arguments are words with spaces between them. */
    static List<String> jar(String jvmOptions, String arguments) {
        List<String> command = new ArrayList<>(List.of(JAVA_HOME + "/bin/java"));
        command.addAll(List.of(jvmOptions.split(" ", -1)));
        command.addAll(List.of("-jar", JAR.toString()));
        command.addAll(List.of(arguments.split(" ", -1)));
        command.removeIf(String::isEmpty);
        return command;
    }

    /** A bash script, in which "$@" is the command. */
    static List<String> inShell(String script, List<String> command) {
        List<String> shell = new ArrayList<>(List.of("bash", "-o", "pipefail", "-c", script, "bash"));
        shell.addAll(command);
        return shell;
    }

    /** A process that starts in the background ignores SIGINT, and so would its children. */
    static List<String> heedingSignals(List<String> command) {
        return inShell("exec perl -e '$SIG{INT} = \"DEFAULT\"; exec @ARGV' \"$@\"", command);
    }

    static Ran run(List<String> command) throws Exception {
        return run(Map.of(), command);
    }

    static Ran run(Map<String, String> environment, List<String> command) throws Exception {
        try (Child child = new Child(environment, command)) {
            return child.end();
        }
    }

    Ran end() throws Exception {
        assertThat(process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS))
                .as("the process ends")
                .isTrue();
        return new Ran(process.exitValue(), Files.readString(out), Files.readString(err));
    }

    void awaitOutput(String text) throws Exception {
        await(() -> output().contains(text));
    }

    void await(Callable<Boolean> condition) throws Exception {
        for (int tick = 0; tick < 10 * PATIENCE_SECONDS && process.isAlive() && !condition.call(); tick++) {
            Thread.sleep(100);
        }
        assertThat(condition.call())
                .as("the awaited event, after: %s", output())
                .isTrue();
    }

    String output() throws IOException {
        return Files.readString(out) + Files.readString(err);
    }

    /** A process that this one has started, by the end of its program's name. */
    Optional<ProcessHandle> descendant(String program) {
        return process.descendants()
                .filter(other -> other.info().command().orElse("").endsWith(program))
                .findFirst();
    }

    void signal(String name) throws Exception {
        assertThat(run(List.of("bash", "-c", "kill -s " + name + " " + process.pid()))
                        .exit())
                .isZero();
    }

    @Override
    public void close() throws IOException {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly();
        Files.delete(out);
        Files.delete(err);
    }
}
