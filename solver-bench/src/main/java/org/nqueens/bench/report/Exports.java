package org.nqueens.bench.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.HdrHistogram.Histogram;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.jspecify.annotations.Nullable;
import org.nqueens.bench.result.Ending;
import org.nqueens.bench.result.Result;
import org.nqueens.bench.result.Series;
import org.nqueens.bench.stats.Interval;
import org.nqueens.internal.text.Plural;

/** The formats that other programs read. They carry times and not rates, as some take every number for a cost. */
public final class Exports {
    private static final List<String> WORKLOAD_COLUMNS = List.of("label", "plan", "n", "kernel");
    private static final List<String> SERIES_COLUMNS = List.of(
            "threads",
            "runs",
            "median_seconds",
            "low_seconds",
            "high_seconds",
            "unit_p50_seconds",
            "unit_p99_seconds",
            "unit_max_seconds");
    private static final List<String> STRESS_COLUMNS = List.of("outcome", "ending");

    private Exports() {}

    /** The columns of a stress test are there only if a result is one. It has a line even if it has no sample. */
    public static String csv(List<Named> results) {
        boolean hasStress = !Named.stressTests(results).isEmpty();
        StringBuilder text = new StringBuilder();
        try (CSVPrinter csv =
                CSVFormat.RFC4180.builder().setRecordSeparator('\n').get().print(text)) {
            csv.printRecord(Stream.of(WORKLOAD_COLUMNS, SERIES_COLUMNS, hasStress ? STRESS_COLUMNS : List.of())
                    .flatMap(List::stream));
            for (Named named : results) {
                Result result = named.result();
                List<?> workload = List.of(cell(named.name()), cell(result.plan()), result.n(), cell(result.kernel()));
                List<String> ending = result.stress()
                        ? List.of(Endings.word(result), cell(Endings.describe(result)))
                        : blanks(hasStress ? STRESS_COLUMNS : List.of());
                List<List<String>> lines = result.series().isEmpty()
                        ? List.of(blanks(SERIES_COLUMNS))
                        : result.series().stream().map(Exports::cells).toList();
                for (List<String> figures : lines) {
                    csv.printRecord(Stream.of(workload, figures, ending).flatMap(List::stream));
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    private static List<String> blanks(List<String> columns) {
        return Collections.nCopies(columns.size(), "");
    }

    private static List<String> cells(Series series) {
        Interval median = series.median();
        Histogram units = series.unitHistogram();
        return List.of(
                Integer.toString(series.threads()),
                Integer.toString(series.samples().size()),
                number(median.value()),
                series.hasInterval() ? number(median.low()) : "",
                series.hasInterval() ? number(median.high()) : "",
                number(units.getValueAtPercentile(50) / 1e9),
                number(units.getValueAtPercentile(99) / 1e9),
                number(units.getMaxValue() / 1e9));
    }

    /** An apostrophe keeps a spreadsheet from running a formula, also one that splits lines at semicolons. */
    private static String cell(String text) {
        return Figures.plain(text).replaceAll("(^|;)(?=[\\s\"]*[-=+@])", "$1'");
    }

    private static String number(double value) {
        return BigDecimal.valueOf(value).round(new MathContext(6)).toPlainString();
    }

    /** The percentiles of unit times, in milliseconds, as HdrHistogram's plotter reads them. */
    public static String hgrm(Result result, @Nullable Series series) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        if (series != null) {
            series.unitHistogram().outputPercentileDistribution(new PrintStream(bytes, true, UTF_8), 1e6);
        }
        return bytes.toString(UTF_8) + (result.stress() ? "#[Stress test " + Endings.describe(result) + "]\n" : "");
    }

    /** For github-action-benchmark, which follows a name from run to run. So one result's label is not in it. */
    public static String github(List<Named> results) {
        JsonArray entries = new JsonArray();
        for (Named named : results) {
            Result result = named.result();
            String name = (results.size() == 1 ? "" : named.name() + ": ") + result.workload() + ", ";
            String extra = named.name() + "\n" + result.host().machine() + "\n"
                    + result.host().jvm() + (result.stress() ? "\n" + Endings.describe(result) : "");
            for (Series series : result.series()) {
                Interval median = series.median();
                String range = series.hasInterval() ? "+/- " + Figures.digits(median.reach() * median.value()) : null;
                entries.add(entry(name + Plural.of(series.threads(), "thread"), "s", median.value(), range, extra));
            }
            if (result.stress()) {
                // As a cost, so that the action raises an alert when it goes from 0 to 1.
                int notPassed = result.outcome() == Ending.Outcome.PASSED ? 0 : 1;
                entries.add(entry(name + "not passed", "runs", notPassed, null, extra));
            }
        }
        return new GsonBuilder().setPrettyPrinting().create().toJson(entries) + "\n";
    }

    private static JsonObject entry(String name, String unit, Number value, @Nullable String range, String extra) {
        JsonObject entry = new JsonObject();
        entry.addProperty("name", name);
        entry.addProperty("unit", unit);
        entry.addProperty("value", value);
        entry.addProperty("range", range);
        entry.addProperty("extra", extra);
        return entry;
    }
}
