package org.nqueens.bench.gate;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.nqueens.model.BadInputException;

/** A commit of a checkout, which is built in a copy so that the working tree is never touched. */
public record Revision(Path checkout, String commit) {
    /** Where a build leaves its runnable jar. */
    public static final String JAR = "solver-cli/target/nqueens.jar";

    private record Ended(boolean well, String output) {
        Optional<String> answer() {
            return well ? output.strip().lines().reduce((earlier, last) -> last) : Optional.empty();
        }
    }

    public static Revision named(Path checkout, String ref) throws IOException {
        return run(checkout, "git", "rev-parse", "--verify", "--quiet", "--end-of-options", ref + "^{commit}")
                .answer()
                .map(commit -> new Revision(checkout, commit))
                .orElseThrow(() -> new BadInputException("'" + ref + "' names no commit; fetch it first"));
    }

    public static Revision mergeBaseWithMain(Path checkout) throws IOException {
        for (String main : List.of("main", "origin/main")) {
            Optional<String> commit =
                    run(checkout, "git", "merge-base", "HEAD", main).answer();
            if (commit.isPresent()) {
                return new Revision(checkout, commit.get());
            }
        }
        throw new BadInputException("HEAD has no merge base with main; name a revision, or fetch all history");
    }

    public String shortName() {
        return commit.substring(0, 10);
    }

    /** Builds in a folder that does not exist yet, by the revision's own launcher, and returns the jar. */
    public Path build(Path folder) throws IOException {
        String files = Files.createDirectory(folder)
                .toAbsolutePath()
                .resolve("revision.tar")
                .toString();
        require(run(checkout, "git", "archive", "--output", files, commit));
        require(run(folder, "tar", "-xf", files));
        require(run(folder, "bash", "scripts/nqueens", "--version"));
        if (!Files.isRegularFile(folder.resolve(JAR))) {
            throw new IOException(shortName() + " does not build " + JAR);
        }
        return folder.resolve(JAR);
    }

    private void require(Ended step) throws IOException {
        if (!step.well) {
            String cause = step.output
                    .lines()
                    .filter(line -> line.contains(".java:"))
                    .findFirst()
                    .or(() -> step.output.lines().reduce((earlier, last) -> last))
                    .orElse("no output");
            throw new IOException(shortName() + " does not build: " + cause);
        }
    }

    private static Ended run(Path folder, String... command) throws IOException {
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        process.getOutputStream().close();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        try {
            return new Ended(process.waitFor() == 0, output);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("the build was interrupted");
        }
    }
}
