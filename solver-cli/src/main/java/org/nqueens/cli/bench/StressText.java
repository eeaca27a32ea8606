package org.nqueens.cli.bench;

import java.time.Duration;
import java.util.Locale;
import java.util.Objects;
import java.util.OptionalDouble;
import org.nqueens.bench.measure.Stress;
import org.nqueens.bench.report.Endings;
import org.nqueens.bench.report.Figures;
import org.nqueens.bench.result.Ending;
import org.nqueens.bench.result.Result;
import org.nqueens.bench.result.Series;
import org.nqueens.cli.io.Console;
import org.nqueens.cli.io.Durations;
import org.nqueens.cli.io.Json;
import org.nqueens.internal.time.Times;

/** Puts a stress run into words, as it goes and at its end. */
final class StressText {
    private static final int LINES = 60;
    private static final int MOST_SECONDS_BETWEEN_LINES = 60;
    private static final int BAR_CELLS = 40;

    private final Console console;
    private final double secondsBetweenLines;
    private double nextLine;
    private double best;

    StressText(Console console, Duration time) {
        this.console = console;
        this.secondsBetweenLines = Math.min(MOST_SECONDS_BETWEEN_LINES, Times.toSeconds(time) / LINES);
    }

    void noteRate(Series.Sample sample) {
        double rate = 1 / sample.secondsPerCount();
        best = Math.max(best, rate);
        if (sample.atSeconds() >= nextLine) {
            nextLine = sample.atSeconds() + secondsBetweenLines;
            console.note(String.format(
                    Locale.ROOT,
                    "%9s %7s counts a second %4.0f%% of the best %s",
                    Durations.format(Times.ofSeconds(sample.atSeconds())),
                    Figures.digits(rate),
                    100 * rate / best,
                    "#".repeat((int) Math.round(BAR_CELLS * rate / best))));
        }
    }

    static String summary(Stress.Run run) {
        String ending = Endings.describe(run.result());
        if (run.fault() != null || run.result().series().isEmpty()) {
            return ending;
        }
        OptionalDouble change = run.result().series().get(0).rateChange();
        return ending + " in " + run.units() + " units; "
                + (change.isEmpty()
                        ? "too few counts to show a trend in the rate"
                        : String.format(
                                Locale.ROOT,
                                "the rate changed by %+.0f%% from the first third to the last",
                                100 * change.getAsDouble()));
    }

    static Json json(Stress.Run run, int threads) {
        Result result = run.result();
        Ending ending = Objects.requireNonNull(result.ending());
        Json line = Json.line()
                .number("n", result.n())
                .text("plan", result.plan())
                .number("threads", threads)
                .number("counts", run.counts())
                .text("units", run.units())
                .text("outcome", Endings.word(result))
                .text("at", ending.at())
                .number("seconds", ending.seconds())
                .number("plannedSeconds", ending.plannedSeconds())
                .number("suspendedSeconds", ending.suspendedSeconds());
        if (ending.fault() != null) {
            line.text("fault", ending.fault()).number("unit", ending.unit());
        }
        result.series().forEach(series -> series.rateChange().ifPresent(change -> line.number("rateChange", change)));
        return line.flag("rateFell", result.series().stream().anyMatch(Series::rateFell))
                .list(
                        "rates",
                        result.series().stream()
                                .flatMap(series -> series.samples().stream())
                                .map(sample -> new Json()
                                        .number("atSeconds", sample.atSeconds())
                                        .number("countsPerSecond", 1 / sample.secondsPerCount()))
                                .toList());
    }
}
