package org.nqueens.cli.ledger;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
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
import org.nqueens.model.BadInputException;
import org.nqueens.model.CountMismatchException;
import org.nqueens.model.CountMismatchException.BadUnit;
import org.nqueens.model.Limit;
import org.nqueens.model.RecountedUnit;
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

    static final class UnitConverter implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            return (int) Values.whole(text, new Limit(0, Integer.MAX_VALUE));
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

    @Option(
            names = "--unit",
            paramLabel = "K",
            split = ",",
            converter = UnitConverter.class,
            description = "Instead, recount this unit and show what it covers. Repeatable.")
    List<Integer> units = new ArrayList<>();

    @Option(names = "--repair", description = "Replace the wrong values that it finds, and keep the old files.")
    boolean repair;

    @Mixin
    ThreadOption threads = new ThreadOption();

    @Override
    protected int call() {
        if (sample != null && !units.isEmpty()) {
            throw new BadInputException("--unit names the units, so it takes no --sample");
        }
        try {
            AuditResult result = ProgressDisplay.during(
                    console,
                    "audit",
                    "there is no verdict",
                    show -> audit(threads.applyTo(ledgers()).repair(repair).onProgress(show)));
            if (json) {
                console.result(asJson(result).toString());
            } else {
                print(result);
            }
            return Exit.DONE;
        } catch (CountMismatchException e) {
            if (json) {
                Json line = Json.line().text("seed", seed).flag("passed", false).list("badUnits", asJson(e.badUnits()));
                console.result(withUnits(line, e.recountedUnits()).toString());
            } else {
                e.recountedUnits().forEach(this::print);
            }
            throw e;
        }
    }

    private AuditResult audit(Ledgers ledgers) {
        if (!units.isEmpty()) {
            return ledgers.auditUnits(units, seed);
        }
        return sample == null ? ledgers.audit(seed) : ledgers.audit(sample, seed);
    }

    private void print(RecountedUnit unit) {
        console.result("unit " + unit.number() + " is " + unit.value());
        unit.parts().forEach(part -> console.result("  " + part));
    }

    private void print(AuditResult result) {
        result.units().forEach(this::print);
        result.repaired()
                .forEach(bad -> console.result(
                        "repaired unit " + bad.number() + " from " + bad.saved() + " to " + bad.other()));
        result.keptFiles().forEach(file -> console.remark("the old file is kept as " + file));
        console.result("N = " + result.n() + " (" + result.plan() + "): recounted " + result.unitsChecked() + " of "
                + Plural.of(result.unitsDone(), "unit") + " with seed " + seed + "; all agree"
                + (result.repaired().isEmpty() ? "" : " now"));
    }

    private Json asJson(AuditResult result) {
        Json line = Json.line()
                .number("n", result.n())
                .text("plan", result.plan())
                .number("unitsDone", result.unitsDone())
                .number("unitsChecked", result.unitsChecked())
                .text("seed", seed);
        if (repair) {
            line.list("badUnits", asJson(result.repaired()))
                    .texts(
                            "keptFiles",
                            result.keptFiles().stream().map(Path::toString).toList());
        }
        return withUnits(line, result.units());
    }

    private static Json withUnits(Json line, List<RecountedUnit> shown) {
        return shown.isEmpty()
                ? line
                : line.list(
                        "units",
                        shown.stream()
                                .map(unit -> new Json()
                                        .number("unit", unit.number())
                                        .text("value", unit.value())
                                        .texts("parts", unit.parts()))
                                .toList());
    }

    private static List<Json> asJson(List<BadUnit> units) {
        return units.stream()
                .map(bad -> new Json()
                        .number("unit", bad.number())
                        .text("file", bad.file())
                        .text("saved", bad.saved())
                        .text("recounted", bad.other()))
                .toList();
    }
}
