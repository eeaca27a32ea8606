package org.nqueens.bench.report;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.HdrHistogram.Histogram;
import org.nqueens.bench.result.Result;
import org.nqueens.bench.result.Scores;
import org.nqueens.bench.result.Series;
import org.nqueens.bench.stats.Interval;

/** The figures of a result as people read them. */
public final class Figures {
    /** What a reader of the table needs to know. */
    static final String LEGEND =
            "Times are for one count. A count is cut into thousands of units, each counted by one thread: half of them took"
                    + " no longer than unit p50, 99 in 100 no longer than unit p99, and the slowest took unit max.";

    private Figures() {}

    /** The headings, and a row for each number of threads. */
    public static List<List<String>> table(Result result) {
        int fewest = result.series().stream()
                .filter(Series::hasInterval)
                .mapToInt(series -> series.samples().size())
                .min()
                .orElse(1);
        List<List<String>> rows = new ArrayList<>(List.of(List.of(
                "threads",
                "median",
                intervalOf(Interval.percentOfMedian(fewest)),
                "speed-up",
                "efficiency",
                "unit p50",
                "unit p99",
                "unit max")));
        for (Series series : result.series()) {
            Interval median = series.median();
            Histogram units = series.unitHistogram();
            rows.add(List.of(
                    Integer.toString(series.threads()),
                    time(median.value()),
                    series.hasInterval() ? time(median.low()) + " to " + time(median.high()) : "unknown",
                    String.format(Locale.ROOT, "%.2f", result.speedUp(series)),
                    String.format(Locale.ROOT, "%.0f%%", 100 * result.efficiency(series)),
                    time(units.getValueAtPercentile(50) / 1e9),
                    time(units.getValueAtPercentile(99) / 1e9),
                    time(units.getMaxValue() / 1e9)));
        }
        return rows;
    }

    private static String intervalOf(int percent) {
        return percent == 0 ? "no interval" : percent + "% interval";
    }

    public static String points(double points) {
        return points < 100 ? digits(points) : String.format(Locale.ROOT, "%.0f", points);
    }

    public static String range(Scores.Score score) {
        return intervalOf(score.percent())
                + (score.percent() == 0
                        ? ""
                        : " " + points(score.points().low()) + " to "
                                + points(score.points().high()));
    }

    /** Three digits, in the unit that suits them. */
    public static String time(double seconds) {
        if (seconds >= 1 || seconds == 0) {
            return digits(seconds) + " s";
        }
        if (seconds >= 1e-3) {
            return digits(seconds * 1e3) + " ms";
        }
        return seconds >= 1e-6 ? digits(seconds * 1e6) + " us" : digits(seconds * 1e9) + " ns";
    }

    public static String digits(double value) {
        return BigDecimal.valueOf(value)
                .round(new MathContext(3))
                .stripTrailingZeros()
                .toPlainString();
    }

    /** Text on one line, with nothing that could steer a terminal. */
    static String plain(String text) {
        return text.replaceAll("[\\p{Cc}\\u2028\\u2029]", " ");
    }

    /** Lines in which the first column is flush left and the others flush right. */
    public static List<String> aligned(List<List<String>> rows) {
        int[] widths = new int[rows.get(0).size()];
        for (List<String> row : rows) {
            for (int i = 0; i < widths.length; i++) {
                widths[i] = Math.max(widths[i], row.get(i).length());
            }
        }
        List<String> lines = new ArrayList<>();
        for (List<String> row : rows) {
            StringBuilder line = new StringBuilder();
            for (int i = 0; i < widths.length; i++) {
                String padding = " ".repeat(widths[i] - row.get(i).length());
                line.append(i == 0 ? row.get(i) + padding : "  " + padding + row.get(i));
            }
            lines.add(plain(line.toString()));
        }
        return lines;
    }
}
