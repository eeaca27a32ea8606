package org.nqueens.cli;

import java.util.OptionalInt;
import java.util.concurrent.Callable;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import org.nqueens.Ledgers;
import org.nqueens.internal.text.Plural;
import org.nqueens.model.AuditResult;
import org.nqueens.model.CountMismatchException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Recount some of a ledger's units with other code; exit 3 if one differs.", sortOptions = false)
final class AuditCommand implements Callable<Integer> {
    private static final int SCHEMA = 1;

    private final Console console;

    @Option(
            names = "--sample",
            paramLabel = "K",
            description = "How many units to recount, or all (default: 32, or fewer long ones).")
    @Nullable
    String sample;

    @Option(names = "--seed", paramLabel = "S", description = "Picks the units (default: a new one each time).")
    @Nullable
    String seed;

    @Mixin
    ThreadOption threads = new ThreadOption();

    @Mixin
    LedgerOptions input = new LedgerOptions();

    AuditCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        OptionalInt size = sample == null
                ? OptionalInt.empty()
                : OptionalInt.of(
                        sample.equalsIgnoreCase("all")
                                ? Integer.MAX_VALUE
                                : Numbers.fromOneTo(Integer.MAX_VALUE, "--sample", sample));
        long picker = seed == null
                ? ThreadLocalRandom.current().nextInt(Integer.MAX_VALUE)
                : Numbers.between(0, Numbers.HUGE, "--seed", seed);
        AuditResult result = audit(input.ledgers(console).threads(threads.count()), size, picker);
        console.result(
                input.common.json
                        ? new Json(SCHEMA)
                                .number("n", result.n())
                                .text("plan", result.plan())
                                .number("unitsDone", result.unitsDone())
                                .number("unitsChecked", result.unitsChecked())
                                .text("seed", picker)
                                .toString()
                        : "N = " + result.n() + " (" + result.plan() + "): recounted " + result.unitsChecked() + " of "
                                + Plural.of(result.unitsDone(), "unit") + " with seed " + picker + "; all agree");
        return Exit.DONE;
    }

    private AuditResult audit(Ledgers ledgers, OptionalInt size, long picker) {
        IncubatorModule.load();
        try {
            return ProgressDisplay.during(
                    console,
                    input.common.quiet,
                    "audit",
                    Stop.losing("there is no verdict"),
                    show -> size.isEmpty()
                            ? ledgers.onProgress(show).audit(picker)
                            : ledgers.onProgress(show).audit(size.getAsInt(), picker));
        } catch (CountMismatchException e) {
            throw new CountMismatchException("the audit with seed " + picker + " failed: " + e.getMessage());
        }
    }
}
