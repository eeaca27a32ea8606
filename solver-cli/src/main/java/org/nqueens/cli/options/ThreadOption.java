package org.nqueens.cli.options;

import org.jspecify.annotations.Nullable;
import org.nqueens.Ledgers;
import org.nqueens.NQueens;
import picocli.CommandLine.Option;

/** The option that says how many workers run. */
public final class ThreadOption {
    @Option(
            names = {"-t", "--threads"},
            paramLabel = "T",
            converter = Values.Threads.class,
            description = "Worker threads, 1 to 4096 (default: all processors).")
    @Nullable
    Integer threads;

    public NQueens applyTo(NQueens problem) {
        return threads == null ? problem : problem.threads(threads);
    }

    public Ledgers applyTo(Ledgers ledgers) {
        return threads == null ? ledgers : ledgers.threads(threads);
    }
}
