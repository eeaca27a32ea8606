package org.nqueens.cli.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.nqueens.bench.gate.Comparison;
import org.nqueens.bench.report.Figures;
import org.nqueens.bench.report.Markdown;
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

    enum Kind {
        TEXT,
        MARKDOWN
    }

    @Option(names = "--strict", order = INHERITED, description = "Exit 4 if a verdict is inconclusive or missing.")
    boolean strict;

    @Option(
            names = "--format",
            order = INHERITED,
            paramLabel = "F",
            description = "text (the default), or markdown for a pull request.")
    Kind format = Kind.TEXT;

    /** Prints the comparison, and returns the exit code. */
    final int conclude(Comparison comparison, String mend) {
        comparison.warnings().forEach(console::warn);
        if (json) {
            comparison.rows().forEach(row -> console.result(asJson(row, comparison)));
        } else if (format == Kind.MARKDOWN) {
            console.result(Markdown.warnings(comparison.warnings()) + Markdown.table(table(comparison))
                    + "\nOverall: **" + Names.of(comparison.overall()) + "**");
        } else {
            Figures.aligned(table(comparison)).forEach(console::result);
        }
        if (comparison.has(Verdict.INCONCLUSIVE)) {
            console.warn("a verdict is inconclusive; " + mend);
        }
        boolean comparedNothing = comparison.rows().stream().allMatch(row -> row.ratio() == null);
        return switch (comparison.overall()) {
            case SLOWER -> Exit.NO;
            case MISSING, INCONCLUSIVE -> strict || comparedNothing ? Exit.INCOMPLETE : Exit.DONE;
            case SAME, FASTER -> Exit.DONE;
        };
    }

    private static List<List<String>> table(Comparison comparison) {
        List<List<String>> rows = new ArrayList<>(
                List.of(List.of(comparison.average() + "s", "old", "new", "ratio", "95% interval", "verdict")));
        for (Comparison.Row row : comparison.rows()) {
            Interval ratio = row.ratio();
            rows.add(List.of(
                    row.name(),
                    time(row.oldSeconds()),
                    time(row.newSeconds()),
                    ratio == null ? "none" : String.format(Locale.ROOT, "%.3f", ratio.value()),
                    ratio == null || Double.isInfinite(ratio.high())
                            ? "unknown"
                            : String.format(Locale.ROOT, "%.3f to %.3f", ratio.low(), ratio.high()),
                    Names.of(row.verdict())));
        }
        return rows;
    }

    private static String time(@Nullable Double seconds) {
        return seconds == null ? "none" : Figures.time(seconds);
    }

    /** Programs take every line for a row, so each carries the overall verdict. */
    private static String asJson(Comparison.Row row, Comparison comparison) {
        Optional<Interval> ratio = Optional.ofNullable(row.ratio());
        return Json.line()
                .text("name", row.name())
                .number("oldSeconds", row.oldSeconds())
                .number("newSeconds", row.newSeconds())
                .number("ratio", ratio.map(Interval::value).orElse(null))
                .number("low", ratio.map(Interval::low).orElse(null))
                .number(
                        "high",
                        ratio.map(Interval::high).filter(Double::isFinite).orElse(null))
                .text("verdict", Names.of(row.verdict()))
                .text("average", comparison.average())
                .text("overall", Names.of(comparison.overall()))
                .toString();
    }
}
