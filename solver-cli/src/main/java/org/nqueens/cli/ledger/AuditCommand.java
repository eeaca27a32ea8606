package org.nqueens.cli.ledger;

import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import org.nqueens.Ledgers;
import org.nqueens.cli.io.Exit;
import org.nqueens.cli.io.Json;
import org.nqueens.cli.io.ProgressDisplay;
import org.nqueens.cli.options.ThreadOption;
import org.nqueens.cli.options.Values;
import org.nqueens.internal.text.Plural;
import org.nqueens.model.AuditResult;
import org.nqueens.model.Limit;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "audit", description = "Recount some of a ledger's units with other code; exit 3 if one differs.")
public final class AuditCommand extends LedgerCommand {
    static final class SampleConverter implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            return text.equalsIgnoreCase("all")
                    ? Integer.MAX_VALUE
                    : (int) Values.whole(text, new Limit(1, Integer.MAX_VALUE));
        }
    }

    @Option(
            names = "--sample",
            paramLabel = "K",
            converter = SampleConverter.class,
            description = "How many units to recount, or all (default: 32, or fewer long ones).")
    @Nullable
    Integer sample;

    @Option(names = "--seed", paramLabel = "S", description = "Picks the units (default: a new one each time).")
    Long seed = (long) ThreadLocalRandom.current().nextInt(Integer.MAX_VALUE);

    @Mixin
    ThreadOption threads = new ThreadOption();

    @Override
    protected int call() {
        AuditResult result = ProgressDisplay.during(console, "audit", "there is no verdict", show -> {
            Ledgers ledgers = threads.applyTo(ledgers()).onProgress(show);
            return sample == null ? ledgers.audit(seed) : ledgers.audit(sample, seed);
        });
        console.result(
                json
                        ? Json.line()
                                .number("n", result.n())
                                .text("plan", result.plan())
                                .number("unitsDone", result.unitsDone())
                                .number("unitsChecked", result.unitsChecked())
                                .text("seed", seed)
                                .toString()
                        : "N = " + result.n() + " (" + result.plan() + "): recounted " + result.unitsChecked() + " of "
                                + Plural.of(result.unitsDone(), "unit") + " with seed " + seed + "; all agree");
        return Exit.DONE;
    }
}
