package org.nqueens.bench.measure;

import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.HdrHistogram.Histogram;
import org.jspecify.annotations.Nullable;
import org.nqueens.bench.result.Ending;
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
    private final AwakeClock clock;
    private final List<Series.Sample> samples = new ArrayList<>();
    private final Histogram unitNanos = new Histogram(3);
    private double secondsPerCount;
    private double counts;

    Timer(Load load, int threads, AwakeClock clock) {
        this.clock = clock;
        this.load = load;
        this.runner = load.runnerFor(threads);
    }

    /** Makes the first count, and goes on for long enough that the compiler has done its work. Nothing is recorded. */
    Timer warmedUp(Duration time, Watch watch) {
        long start = clock.nanos();
        load.run(runner, watch);
        counts++;
        secondsPerCount = (clock.nanos() - start) / 1e9;
        do {
            time(time.dividedBy(4), new Histogram(3), watch);
        } while (clock.nanos() - start < time.toNanos());
        return this;
    }

    /** A timer for other threads, whose first sample is sized as if they scaled perfectly. */
    Timer on(int threads) {
        Timer other = new Timer(load, threads, clock);
        other.secondsPerCount = secondsPerCount * threads() / threads;
        return other;
    }

    int threads() {
        return runner.resources().threads();
    }

    double secondsPerCount() {
        return secondsPerCount;
    }

    /** The first count, and those of all samples. */
    double counts() {
        return counts;
    }

    /** Records nothing if it is stopped. */
    Series.Sample sample(int order, Duration time, Watch watch) {
        Histogram units = new Histogram(3);
        long suspended = clock.suspendedNanos();
        double made = time(time, units, watch);
        Series.Sample sample = new Series.Sample(order, (int) Math.ceil(made), secondsPerCount, clock.nanos() / 1e9);
        counts += made;
        // Units are timed by the wall clock, so those in flight would seem to last as long as a suspension.
        if (clock.suspendedNanos() == suspended) {
            unitNanos.add(units);
        }
        samples.add(sample);
        return sample;
    }

    /** Returns how many counts it made. */
    private double time(Duration time, Histogram units, Watch watch) {
        double made = 0;
        long nanos = 0;
        if (load.isScored()) {
            Slices slices = new Slices(load, Times.toSeconds(time) / secondsPerCount);
            long start = clock.nanos();
            runner.run(slices, watch);
            nanos = clock.nanos() - start;
            made = slices.counts();
            slices.addUnitTimesTo(units);
        } else {
            do {
                long start = clock.nanos();
                UnitHistogram times = load.run(runner, watch).unitTimes();
                nanos += clock.nanos() - start;
                made++;
                times.addTo(units);
            } while (nanos < time.toNanos());
        }
        secondsPerCount = nanos / 1e9 / made;
        return made;
    }

    /** Nothing before the first sample. */
    Optional<Series> series() {
        return samples.isEmpty() ? Optional.empty() : Optional.of(Series.of(threads(), samples, unitNanos));
    }

    /** For series of this timer's load. Only a stress test has an ending. */
    Result result(List<Series> series, String label, Instant started, boolean stopped, @Nullable Ending ending) {
        return new Result(
                label,
                started.truncatedTo(ChronoUnit.SECONDS).toString(),
                Version.current(),
                load.plan().name(),
                load.n(),
                runner.resources().vector() ? "vector" : "scalar",
                runner.resources().vectorBits(),
                Hosts.current(),
                series,
                Scores.CODE_VERSION,
                ending != null,
                stopped,
                ending);
    }
}
