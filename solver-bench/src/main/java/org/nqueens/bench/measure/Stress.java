package org.nqueens.bench.measure;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.nqueens.bench.result.Result;
import org.nqueens.bench.result.Series;
import org.nqueens.bench.stats.Interval;
import org.nqueens.internal.run.Watch;
import org.nqueens.model.TimeLimitException;

/** Repeats a load to show faults and throttling. */
public final class Stress {
    /** A machine whose rate falls by more than this is probably throttled. */
    private static final double NOTABLE_FALL = 0.1;

    private static final Duration WARM_UP = Duration.ofSeconds(3);
    private static final int LEAST_SAMPLES_FOR_TREND = 6;

    /** Enough for a chart, however long the run. */
    private static final int MOST_SAMPLES = 300;

    /**
     * What a run found.
     *
     * @param counts the whole ones, with the first
     * @param result nothing if it was stopped before its first sample
     */
    public record Outcome(String plan, long counts, long units, Optional<Result> result) {
        /** Compares the last third of the samples with the first, if there were enough. */
        public OptionalDouble rateChange() {
            return Stress.rateChange(
                    result.map(run -> run.series().get(0).seconds()).orElse(new double[0]));
        }

        public boolean rateFell() {
            return rateChange().orElse(0) < -NOTABLE_FALL;
        }
    }

    private final Load load;
    private final int threads;

    public Stress(Load load, int threads) {
        this.load = load;
        this.threads = threads;
        // What cannot run is refused before any time is spent.
        load.runnerFor(threads);
    }

    /**
     * Runs for about the given time, and for at least one sample. If the thread is interrupted it returns what it has.
     *
     * @throws CountMismatchException at the first wrong count
     */
    public Outcome run(Duration time, String label, Consumer<Series.Sample> samples) {
        long start = System.nanoTime();
        Instant started = Instant.now();
        Duration sample = Collections.max(
                List.of(time.dividedBy(MOST_SAMPLES), Collections.min(List.of(Sweep.SAMPLE, time.dividedBy(10)))));
        List<Timer> timers = new ArrayList<>();
        boolean stopped = false;
        try {
            Timer timer =
                    Timer.warmedUp(load, threads, Collections.min(List.of(WARM_UP, time.dividedBy(3))), Watch.NONE);
            timers.add(timer);
            for (int order = 0; order == 0 || System.nanoTime() - start < time.toNanos(); order++) {
                samples.accept(timer.sample(
                        order,
                        sample,
                        start,
                        Watch.NONE.until(start, order == 0 ? null : time, "the stress test is over")));
            }
        } catch (CancellationException e) {
            stopped = !(e instanceof TimeLimitException);
        }
        double counts = timers.stream().mapToDouble(timer -> 1 + timer.counts()).sum();
        return new Outcome(
                load.plan().name(),
                (long) counts,
                Math.round(counts * load.plan().units()),
                Timer.result(timers, label, started, true, stopped));
    }

    static OptionalDouble rateChange(double[] seconds) {
        int size = seconds.length;
        return size < LEAST_SAMPLES_FOR_TREND
                ? OptionalDouble.empty()
                : OptionalDouble.of(Interval.median(Arrays.copyOf(seconds, size / 3))
                                / Interval.median(Arrays.copyOfRange(seconds, size - size / 3, size))
                        - 1);
    }
}
