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
import java.util.List;
import org.HdrHistogram.Histogram;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.nqueens.bench.result.Result;
import org.nqueens.bench.result.Series;
import org.nqueens.bench.stats.Interval;
import org.nqueens.internal.text.Plural;

/** The formats that other programs read. They carry times and not rates, as some take every number for a cost. */
public final class Exports {
    private static final String[] CSV_HEADER = {
        "label",
        "plan",
        "n",
        "kernel",
        "threads",
        "runs",
        "median_seconds",
        "low_seconds",
        "high_seconds",
        "unit_p50_seconds",
        "unit_p99_seconds",
        "unit_max_seconds"
    };

    private Exports() {}

    public static String csv(List<Named> results) {
        StringBuilder text = new StringBuilder();
        try (CSVPrinter csv = CSVFormat.RFC4180
                .builder()
                .setHeader(CSV_HEADER)
                .setRecordSeparator('\n')
                .get()
                .print(text)) {
            for (Named named : results) {
                Result result = named.result();
                for (Series series : result.series()) {
                    Interval median = series.median();
                    Histogram units = series.unitHistogram();
                    csv.printRecord(
                            cell(named.name()),
                            cell(result.plan()),
                            result.n(),
                            cell(result.kernel()),
                            series.threads(),
                            series.samples().size(),
                            number(median.value()),
                            series.hasInterval() ? number(median.low()) : "",
                            series.hasInterval() ? number(median.high()) : "",
                            number(units.getValueAtPercentile(50) / 1e9),
                            number(units.getValueAtPercentile(99) / 1e9),
                            number(units.getMaxValue() / 1e9));
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    /** An apostrophe keeps a spreadsheet from running a formula, also one that splits lines at semicolons. */
    private static String cell(String text) {
        return Figures.plain(text).replaceAll("(^|;)(?=[\\s\"]*[-=+@])", "$1'");
    }

    private static String number(double value) {
        return BigDecimal.valueOf(value).round(new MathContext(6)).toPlainString();
    }

    /** The percentiles of unit times, in milliseconds, as HdrHistogram's plotter reads them. */
    public static String hgrm(Series series) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        series.unitHistogram().outputPercentileDistribution(new PrintStream(bytes, true, UTF_8), 1e6);
        return bytes.toString(UTF_8);
    }

    /** For github-action-benchmark, which follows a name from run to run. So one result's label is not in it. */
    public static String github(List<Named> results) {
        JsonArray entries = new JsonArray();
        for (Named named : results) {
            Result result = named.result();
            for (Series series : result.series()) {
                Interval median = series.median();
                JsonObject entry = new JsonObject();
                entry.addProperty(
                        "name",
                        (results.size() == 1 ? "" : named.name() + ": ") + result.workload() + ", "
                                + Plural.of(series.threads(), "thread"));
                entry.addProperty("unit", "s");
                entry.addProperty("value", median.value());
                if (series.hasInterval()) {
                    entry.addProperty("range", "+/- " + Figures.digits(median.reach() * median.value()));
                }
                entry.addProperty(
                        "extra",
                        named.name() + "\n" + result.host().machine() + "\n"
                                + result.host().jvm());
                entries.add(entry);
            }
        }
        return new GsonBuilder().setPrettyPrinting().create().toJson(entries) + "\n";
    }
}
