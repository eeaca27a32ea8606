package org.nqueens.bench.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.HdrHistogram.Histogram;
import org.nqueens.bench.report.Chart.Axis;
import org.nqueens.bench.report.Chart.Point;
import org.nqueens.bench.result.Result;
import org.nqueens.bench.result.Series;

/** The line charts of a report, each with a few results. */
final class Charts {
    /** More could not be told apart. */
    static final int COLOURS = 8;

    /** Percentiles are drawn out to one unit in this many. */
    private static final double RAREST = 1e4;

    private final List<Named> results;

    Charts(List<Named> results) {
        this.results = results;
    }

    static String style(int result) {
        return "r" + result;
    }

    private DoubleSummaryStatistics range(ToDoubleFunction<Series> figure) {
        return results.stream()
                .flatMap(named -> named.result().series().stream())
                .mapToDouble(figure)
                .summaryStatistics();
    }

    /** A result that did not start from one thread is placed on the ideal line where it starts. */
    String speedUp() {
        double threads = range(Series::threads).getMax();
        List<List<Point>> lines = results.stream()
                .map(Named::result)
                .map(result -> result.series().stream()
                        .map(series -> new Point(series.threads(), result.efficiency(series) * series.threads()))
                        .toList())
                .toList();
        double highest =
                lines.stream().flatMap(List::stream).mapToDouble(Point::y).reduce(threads, Math::max);
        double lowest =
                lines.stream().flatMap(List::stream).mapToDouble(Point::y).reduce(1, Math::min);
        Chart chart = new Chart(
                "Speed-up",
                Axis.powers("threads", 2, 1, threads, Charts::whole),
                Axis.powers("against the dashed ideal", 2, lowest, highest, Figures::digits));
        chart.line("ideal", List.of(new Point(1, 1), new Point(threads, threads)));
        for (int i = 0; i < lines.size(); i++) {
            chart.line(style(i), lines.get(i));
            for (Point point : lines.get(i)) {
                chart.dot(style(i), point, results.get(i).name() + ": " + Figures.digits(point.y()));
            }
        }
        return chart.html();
    }

    String timePerRun() {
        double least = range(series -> Arrays.stream(series.seconds()).min().orElseThrow())
                .getMin();
        double most = range(series -> Arrays.stream(series.seconds()).max().orElseThrow())
                .getMax();
        String title = "for one count, with medians";
        Chart chart = new Chart(
                "Time per run",
                Axis.powers(
                        "threads",
                        2,
                        range(Series::threads).getMin(),
                        range(Series::threads).getMax(),
                        Charts::whole),
                most > 20 * least
                        ? Axis.powers(title, 10, least, most, Figures::time)
                        : Axis.linear(title, most, 0, Figures::time));
        for (int i = 0; i < results.size(); i++) {
            List<Series> all = results.get(i).result().series();
            chart.line(
                    style(i),
                    all.stream()
                            .map(series ->
                                    new Point(series.threads(), series.median().value()))
                            .toList());
            for (Series series : all) {
                for (double seconds : series.seconds()) {
                    chart.dot(
                            style(i) + " faint",
                            new Point(series.threads(), seconds),
                            results.get(i).name() + ": " + Figures.time(seconds));
                }
            }
        }
        return chart.html();
    }

    /** For stress runs. Each is shown against its own best, so that a fall looks alike on any machine. */
    String rateOverTime() {
        double longest = range(series -> series.samples().stream()
                        .mapToDouble(Series.Sample::atSeconds)
                        .reduce(1, Math::max))
                .getMax();
        boolean inMinutes = longest > 300;
        double scale = inMinutes ? 60 : 1;
        Chart chart = new Chart(
                "Rate over time",
                Axis.linear(inMinutes ? "minutes" : "seconds", longest / scale, 0, Figures::digits),
                Axis.linear("as a share of each run's best", 100, 0, share -> Figures.digits(share) + "%"));
        for (int i = 0; i < results.size(); i++) {
            Series series = results.get(i).result().series().get(0);
            double best = Arrays.stream(series.seconds()).min().orElseThrow();
            chart.line(
                    style(i),
                    series.samples().stream()
                            .map(sample -> new Point(sample.atSeconds() / scale, 100 * best / sample.secondsPerCount()))
                            .toList());
        }
        return chart.html();
    }

    String unitTimes() {
        List<List<Point>> lines =
                results.stream().map(named -> percentiles(named.result())).toList();
        DoubleSummaryStatistics times =
                lines.stream().flatMap(List::stream).mapToDouble(Point::y).summaryStatistics();
        Chart chart = new Chart(
                "Unit times",
                Axis.powers(
                        "percentile",
                        10,
                        1,
                        RAREST,
                        oneIn -> Figures.digits(Math.min(99.9, 100 - 100 / oneIn)) + (oneIn > 1e3 ? "9%" : "%")),
                Axis.powers("on each result's most threads", 10, times.getMin(), times.getMax(), Figures::time));
        for (int i = 0; i < lines.size(); i++) {
            chart.line(style(i), lines.get(i));
        }
        return chart.html();
    }

    private static List<Point> percentiles(Result result) {
        Histogram units = result.series().get(result.series().size() - 1).unitHistogram();
        List<Point> points = new ArrayList<>();
        for (double oneIn = 1.1; oneIn <= RAREST; oneIn *= 1.1) {
            points.add(new Point(oneIn, Math.max(1, units.getValueAtPercentile(100 - 100 / oneIn)) / 1e9));
        }
        return points;
    }

    private static String whole(double tick) {
        return Long.toString(Math.round(tick));
    }
}
