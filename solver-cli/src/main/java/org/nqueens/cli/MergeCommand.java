package org.nqueens.cli;

import java.math.BigInteger;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.nqueens.Ledgers;
import org.nqueens.internal.text.Plural;
import org.nqueens.model.LedgerStatus;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Add ledgers up, or name the missing shards and exit 4.", sortOptions = false)
final class MergeCommand implements Callable<Integer> {
    private final Console console;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Add the units to this ledger, from which a count can resume.")
    @Nullable
    String output;

    @Mixin
    ShardsOption shards = new ShardsOption();

    @Option(names = "--unique", description = "Print the count up to rotation and reflection.")
    boolean unique;

    @Mixin
    ThreadOption threads = new ThreadOption();

    @Mixin
    LedgerOptions input = new LedgerOptions();

    MergeCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        Ledgers ledgers = shards.applyTo(input.ledgers(console)).unique(unique).threads(threads.count());
        Path merged = output == null ? null : LedgerOptions.path("-o", output);
        LedgerStatus status =
                ProgressDisplay.during(console, input.common.quiet, "merge", Stop.losing("there is no total"), show -> {
                    Ledgers watched = ledgers.onProgress(show);
                    return merged == null ? watched.status() : watched.mergeInto(merged);
                });
        StatusText text = new StatusText(status);
        BigInteger number = status.unique().or(status::total).orElse(null);
        if (input.common.json) {
            console.result(text.json());
        } else if (number != null) {
            console.result(number.toString());
        } else {
            console.result("missing shards of " + status.shards() + ": " + text.missingShards());
        }
        if (!input.common.quiet) {
            console.note(text.count() + (number == null ? incomplete(status, text) : citation(status, text)));
            if (merged != null) {
                console.note("saved in " + merged);
            }
        }
        return number == null ? Exit.INCOMPLETE : Exit.DONE;
    }

    private static String citation(LedgerStatus status, StatusText text) {
        return " took " + text.coreHours().toPlainString() + " core-hours in " + Plural.of(status.units(), "unit")
                + " (" + text.countedBy() + "); " + StatusText.agreement(status.matchesPublished());
    }

    private static String incomplete(LedgerStatus status, StatusText text) {
        return " has no total yet: " + text.done() + "; "
                + (status.shards() > 1
                        ? "count the missing shards, whose list suits sbatch --array"
                        : "resume the count, or split what is left with --shards K");
    }
}
