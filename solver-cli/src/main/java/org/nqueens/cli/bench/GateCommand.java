package org.nqueens.cli.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.nqueens.bench.gate.Comparison;
import org.nqueens.bench.report.Figures;
import org.nqueens.bench.stats.Interval;
import org.nqueens.bench.stats.Verdict;
import org.nqueens.cli.io.Exit;
import org.nqueens.cli.io.Json;
import org.nqueens.cli.io.Names;
import org.nqueens.cli.options.Subcommand;
import org.nqueens.cli.options.Values;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;

/** What {@code compare} and {@code perf-check} share: how strict they are, and how they give their verdicts. */
abstract class GateCommand extends Subcommand {
    /** The sign is required, as 0.05 and 5 could each mean either. */
    static final class PercentConverter implements ITypeConverter<Double> {
        @Override
        public Double convert(String text) {
            if (!text.matches("[0-9]{1,4}(\\.[0-9]+)?%")) {
                throw new Values.Expected("a percentage such as 5%");
            }
            return Double.parseDouble(text.replace("%", "")) / 100;
        }
    }

    @Option(names = "--strict", order = INHERITED, description = "Exit 4 if a verdict is inconclusive.")
    boolean strict;

    /** Prints the comparison, and returns the exit code. */
    final int conclude(Comparison comparison, String mend) {
        boolean unsure = comparison.has(Verdict.INCONCLUSIVE);
        comparison.warnings().forEach(console::warn);
        if (json) {
            comparison.rows().forEach(row -> console.result(asJson(row)));
        } else {
            Figures.aligned(table(comparison)).forEach(console::result);
        }
        if (unsure) {
            console.warn("a verdict is inconclusive; " + mend);
        }
        return comparison.has(Verdict.SLOWER) ? Exit.NO : unsure && strict ? Exit.INCOMPLETE : Exit.DONE;
    }

    private static List<List<String>> table(Comparison comparison) {
        List<List<String>> rows =
                new ArrayList<>(List.of(List.of("", "old", "new", "ratio", "95% interval", "verdict")));
        for (Comparison.Row row : comparison.rows()) {
            Interval ratio = row.ratio();
            rows.add(List.of(
                    row.name(),
                    Figures.time(row.oldSeconds()),
                    Figures.time(row.newSeconds()),
                    String.format(Locale.ROOT, "%.3f", ratio.value()),
                    Double.isInfinite(ratio.high())
                            ? "unknown"
                            : String.format(Locale.ROOT, "%.3f to %.3f", ratio.low(), ratio.high()),
                    Names.of(row.verdict())));
        }
        return rows;
    }

    private static String asJson(Comparison.Row row) {
        Interval ratio = row.ratio();
        return Json.line()
                .text("name", row.name())
                .number("oldSeconds", row.oldSeconds())
                .number("newSeconds", row.newSeconds())
                .number("ratio", ratio.value())
                .number("low", ratio.low())
                .number("high", Double.isInfinite(ratio.high()) ? null : ratio.high())
                .text("verdict", Names.of(row.verdict()))
                .toString();
    }
}
