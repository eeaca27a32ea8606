package org.nqueens.bench.measure;

import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.HdrHistogram.Histogram;
import org.nqueens.bench.result.Result;
import org.nqueens.bench.result.Scores;
import org.nqueens.bench.result.Series;
import org.nqueens.internal.run.LocalRunner;
import org.nqueens.internal.run.UnitHistogram;
import org.nqueens.internal.run.Watch;
import org.nqueens.internal.text.Version;
import org.nqueens.internal.time.Times;

/** Takes samples of a load on one number of threads. The load must have made a whole count, to check the others by. */
final class Timer {
    private final Load load;
    private final LocalRunner runner;
    private final List<Series.Sample> samples = new ArrayList<>();
    private final Histogram unitNanos = new Histogram(3);
    private double secondsPerCount;
    private double counts;

    Timer(Load load, int threads) {
        this.load = load;
        this.runner = load.runnerFor(threads);
    }

    /** Makes the first count, and goes on for long enough that the compiler has done its work. Nothing is recorded. */
    static Timer warmedUp(Load load, int threads, Duration time, Watch watch) {
        Timer timer = new Timer(load, threads);
        long start = System.nanoTime();
        load.run(timer.runner, watch);
        timer.secondsPerCount = (System.nanoTime() - start) / 1e9;
        do {
            timer.time(time.dividedBy(4), new Histogram(3), watch);
        } while (System.nanoTime() - start < time.toNanos());
        return timer;
    }

    /** A timer for other threads, whose first sample is sized as if they scaled perfectly. */
    Timer on(int threads) {
        Timer other = new Timer(load, threads);
        other.secondsPerCount = secondsPerCount * threads() / threads;
        return other;
    }

    int threads() {
        return runner.resources().threads();
    }

    double secondsPerCount() {
        return secondsPerCount;
    }

    /** In all samples. */
    double counts() {
        return counts;
    }

    /** Records nothing if it is stopped. */
    Series.Sample sample(int order, Duration time, long startNanos, Watch watch) {
        Histogram units = new Histogram(3);
        double made = time(time, units, watch);
        Series.Sample sample = new Series.Sample(
                order, (int) Math.ceil(made), secondsPerCount, (System.nanoTime() - startNanos) / 1e9);
        counts += made;
        unitNanos.add(units);
        samples.add(sample);
        return sample;
    }

    /** Returns how many counts it made. */
    private double time(Duration time, Histogram units, Watch watch) {
        double made = 0;
        long nanos = 0;
        if (load.isScored()) {
            Slices slices = new Slices(load, Times.toSeconds(time) / secondsPerCount);
            long start = System.nanoTime();
            runner.run(slices, watch);
            nanos = System.nanoTime() - start;
            made = slices.counts();
            slices.addUnitTimesTo(units);
        } else {
            do {
                long start = System.nanoTime();
                UnitHistogram times = load.run(runner, watch).unitTimes();
                nanos += System.nanoTime() - start;
                made++;
                times.addTo(units);
            } while (nanos < time.toNanos());
        }
        secondsPerCount = nanos / 1e9 / made;
        return made;
    }

    /** Of the timers that have a sample, in rising order of threads; or nothing if none has. */
    static Optional<Result> result(List<Timer> timers, String label, Instant started, boolean stress, boolean stopped) {
        List<Timer> used =
                timers.stream().filter(timer -> !timer.samples.isEmpty()).toList();
        return used.stream()
                .findFirst()
                .map(first -> new Result(
                        label,
                        started.truncatedTo(ChronoUnit.SECONDS).toString(),
                        Version.current(),
                        first.load.plan().name(),
                        first.load.n(),
                        first.runner.resources().vector() ? "vector" : "scalar",
                        first.runner.resources().vectorBits(),
                        Hosts.current(),
                        used.stream()
                                .map(timer -> Series.of(timer.threads(), timer.samples, timer.unitNanos))
                                .toList(),
                        Scores.CODE_VERSION,
                        stress,
                        stopped));
    }
}
