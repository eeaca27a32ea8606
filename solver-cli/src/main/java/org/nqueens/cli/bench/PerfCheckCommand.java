package org.nqueens.cli.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nqueens.bench.gate.Alternation;
import org.nqueens.bench.gate.Revision;
import org.nqueens.bench.gate.Side;
import org.nqueens.cli.io.Durations;
import org.nqueens.model.BadInputException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "perf-check",
        customSynopsis = "scripts/perf-check [REF] [OPTIONS]",
        description = "Time a revision and the working tree in turn, and exit 1 on a regression.",
        footer = "With a JDK or flags and no REF, both sides run the working tree.")
public final class PerfCheckCommand extends GateCommand {
    @Parameters(
            arity = "0..1",
            paramLabel = "REF",
            description = "The old revision (default: the merge base with main).")
    @Nullable
    String ref;

    @Option(names = "--budget", paramLabel = "TIME", description = "The most time for timing, from 10s (default: 5m).")
    Duration budget = Duration.ofMinutes(5);

    @Option(names = "--old-jdk", paramLabel = "HOME", description = "The JDK for the old side.")
    @Nullable
    String oldJdk;

    @Option(names = "--new-jdk", paramLabel = "HOME", description = "The JDK for the new side.")
    @Nullable
    String newJdk;

    @Option(names = "--old-flags", paramLabel = "FLAGS", description = "JVM flags for the old side.")
    @Nullable
    String oldFlags;

    @Option(names = "--new-flags", paramLabel = "FLAGS", description = "JVM flags for the new side.")
    @Nullable
    String newFlags;

    @Option(names = "--checkout", hidden = true, required = true)
    String checkout = "";

    @Option(
            names = "--threshold",
            paramLabel = "PERCENT",
            converter = PercentConverter.class,
            description = "The slowdown to allow (default: 10%%).")
    double threshold = 0.1;

    @Override
    protected int call() throws IOException {
        Path oldHome = javaHome(oldJdk);
        Path newHome = javaHome(newJdk);
        Revision revision = revision();
        try (Scratch scratch = new Scratch()) {
            Path newTree = Path.of(checkout);
            // A copy, as the tree may be built again meanwhile.
            Path newJar = Files.copy(newTree.resolve(Revision.JAR), scratch.folder.resolve("new.jar"));
            Path oldTree = newTree;
            Path oldJar = newJar;
            if (revision != null) {
                console.note("building " + revision.shortName());
                oldTree = scratch.folder.resolve("old");
                oldJar = revision.build(oldTree);
            }
            Alternation alternation = new Alternation(
                    new Side("the old side", oldHome, flags(oldTree, oldFlags), oldJar),
                    new Side("the new side", newHome, flags(newTree, newFlags), newJar),
                    threshold,
                    scratch.folder.resolve("probe"));
            Duration time = Collections.max(List.of(budget, Alternation.LEAST_BUDGET));
            console.note("timing for at most " + Durations.format(time));
            return conclude(alternation.run(time, console::note), "give it a larger --budget");
        }
    }

    private @Nullable Revision revision() throws IOException {
        if (ref != null) {
            return Revision.named(Path.of(checkout), ref);
        }
        boolean oneBuild = oldJdk != null || newJdk != null || oldFlags != null || newFlags != null;
        return oneBuild ? null : Revision.mergeBaseWithMain(Path.of(checkout));
    }

    private static Path javaHome(@Nullable String given) {
        Path home = Path.of(given == null ? System.getProperty("java.home") : given);
        if (!Files.isExecutable(home.resolve("bin/java"))) {
            throw new BadInputException("'" + home + "' is not a JDK's home, as it has no bin/java");
        }
        return home;
    }

    /** Each side compiles as its own launcher would have it, which also halves the time to warm up. */
    private static List<String> flags(Path tree, @Nullable String given) {
        List<String> flags = new ArrayList<>();
        Path lib = tree.resolve("solver-cli/src/main/dist/lib");
        if (Files.isRegularFile(lib.resolve("jvm.args"))) {
            flags.add("@" + lib.resolve("jvm.args"));
        } else if (Files.isRegularFile(lib.resolve("compile-commands"))) {
            // Older revisions have only this part in a file.
            flags.add("-XX:CompileCommandFile=" + lib.resolve("compile-commands"));
        }
        if (given != null && !given.isBlank()) {
            flags.addAll(List.of(given.strip().split("\\s+")));
        }
        return flags;
    }
}
