package org.nqueens.cli.state;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Where counts save themselves. An unfinished one has a folder with its ledgers and the command that resumes it. Those
 * of a finished one move to {@code finished}, where no count looks.
 */
public record StateFolder(Path root) {
    private static final String FINISHED = "finished";
    private static final String COMMAND = "command.txt";

    /** The system's usual place. */
    public static StateFolder ofUser() {
        return of(System.getenv(), System.getProperty("os.name"), System.getProperty("user.home"));
    }

    /** Java's own idea of the home folder ignores {@code HOME}, and is {@code ?} for a user without a name. */
    static StateFolder of(Map<String, String> environment, String system, String javasHome) {
        Path home = Path.of(environment.getOrDefault("HOME", javasHome));
        Path usual = home.resolve(system.startsWith("Mac") ? "Library/Application Support" : ".local/state");
        if (system.startsWith("Windows")) {
            usual = Path.of(environment.getOrDefault("LOCALAPPDATA", javasHome));
        }
        // The XDG specification has a relative path ignored.
        Path chosen = Path.of(environment.getOrDefault("XDG_STATE_HOME", ""));
        return new StateFolder((chosen.isAbsolute() ? chosen : usual).resolve("nqueens"));
    }

    Path folderOf(String name) {
        return root.resolve(name);
    }

    /** Makes a count's folder, if need be, and leaves the arguments that resume it there. */
    void prepare(Path count, String arguments) throws IOException {
        if (!root.isAbsolute()) {
            throw new IOException("there is no home folder; set XDG_STATE_HOME");
        }
        Files.writeString(Files.createDirectories(count).resolve(COMMAND), arguments + "\n");
    }

    /** The arguments that resume the count that saved itself in this folder. */
    public static Optional<String> argumentsFor(Path count) {
        try {
            // Whatever else the file may have come to hold is not shown as a command.
            return Optional.of(Files.readString(count.resolve(COMMAND)).strip())
                    .filter(arguments -> arguments.matches("(count|sample) [\\w ,./-]+"));
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    /** The folders of the unfinished counts, and then those of the finished ones. */
    public List<Path> counts() throws IOException {
        List<Path> counts = new ArrayList<>(entriesOf(root));
        counts.remove(root.resolve(FINISHED));
        counts.addAll(entriesOf(root.resolve(FINISHED)));
        return counts.stream().filter(Files::isDirectory).toList();
    }

    /** Moves a count out of the way of the next, and returns its ledger, or its folder if it has several. */
    Path keep(Path count) throws IOException {
        String now = Instant.now().truncatedTo(ChronoUnit.MILLIS).toString().replaceAll("[-:]", "");
        Path kept = Files.move(
                count, Files.createDirectories(root.resolve(FINISHED)).resolve(count.getFileName() + "-" + now));
        for (Path file : entriesOf(kept)) {
            if (file.endsWith(COMMAND) || file.toString().endsWith(".lock")) {
                Files.delete(file);
            }
        }
        List<Path> ledgers = entriesOf(kept);
        return ledgers.size() == 1 ? ledgers.get(0) : kept;
    }

    void remove(Path count) throws IOException {
        for (Path file : entriesOf(count)) {
            Files.deleteIfExists(file);
        }
        Files.deleteIfExists(count);
    }

    static List<Path> entriesOf(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.sorted().toList();
        }
    }
}
