package org.nqueens.bench.measure;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.nqueens.bench.result.Result;
import org.nqueens.bench.result.Series;
import org.nqueens.internal.run.Watch;
import org.nqueens.model.TimeLimitException;

/** Repeats a load to show faults and throttling. */
public final class Stress {
    private static final Duration WARM_UP = Duration.ofSeconds(3);

    /** A run of weeks has longer samples than a second, so that its result still opens. */
    private static final int MOST_SAMPLES = 10_000;

    /**
     * What a run measured.
     *
     * @param counts the whole ones, with the first
     */
    public record Outcome(long counts, long units, Result result) {
        public Series series() {
            return result.series().get(0);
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
     * Runs for about the given time, and for at least one sample. An interrupt stops it. However it ends, {@code keep} first gets
     * the samples, if there are any.
     *
     * @throws CountMismatchException at the first wrong count
     */
    public Optional<Outcome> run(Duration time, String label, Consumer<Series.Sample> samples, Consumer<Result> keep) {
        long start = System.nanoTime();
        Instant started = Instant.now();
        Duration sample = Collections.max(
                List.of(time.dividedBy(MOST_SAMPLES), Collections.min(List.of(Sweep.SAMPLE, time.dividedBy(10)))));
        List<Timer> timers = new ArrayList<>();
        boolean stopped = true;
        Optional<Result> result;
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
            stopped = false;
        } catch (CancellationException e) {
            stopped = !(e instanceof TimeLimitException);
        } finally {
            result = Timer.result(timers, label, started, true, stopped);
            result.ifPresent(keep);
        }
        double counts = timers.stream().mapToDouble(timer -> 1 + timer.counts()).sum();
        return result.map(run ->
                new Outcome((long) counts, Math.round(counts * load.plan().units()), run));
    }
}
