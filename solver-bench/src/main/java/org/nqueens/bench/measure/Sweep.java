package org.nqueens.bench.measure;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.nqueens.bench.result.Result;
import org.nqueens.bench.result.Series;
import org.nqueens.internal.engine.ThisJvm;
import org.nqueens.internal.run.ProgressTracker;
import org.nqueens.internal.run.Watch;
import org.nqueens.model.Progress;
import org.nqueens.model.TimeLimitException;

/** Times a load on several numbers of threads. Each round takes them in a new order, so drift favours none. */
public final class Sweep {
    /** Long enough to dwarf the clock's grain and short stalls. */
    public static final Duration SAMPLE = Duration.ofSeconds(1);

    /** The compiler needs about this long for the vector kernels. */
    private static final int WARM_UP_SAMPLES = 3;

    /** A round of the scored load lasts this many samples, so that nine take about a minute on any machine. */
    private static final int SAMPLES_PER_ROUND = 6;

    private static final double CLEAR_WIN = 1.03;

    private final Load load;
    private final SortedSet<Integer> threads;
    private final Duration sample;

    public Sweep(Load load, SortedSet<Integer> threads, Duration sample) {
        this.load = load;
        this.threads = threads;
        this.sample = sample;
        // What cannot run is refused before any time is spent.
        load.runnerFor(threads.last());
    }

    public static SortedSet<Integer> usualThreads() {
        return doublingTo(ThisJvm.allThreads());
    }

    /** 1, 2, 4 and so on, and then all. */
    static SortedSet<Integer> doublingTo(int most) {
        SortedSet<Integer> threads = new TreeSet<>(List.of(most));
        for (int count = 1; count < most; count *= 2) {
            threads.add(count);
        }
        return threads;
    }

    /** The two that give the scores have two thirds of a round, or all of it, and those between them share the rest. */
    Duration sampleFor(int count) {
        int between = threads.size() - 2;
        boolean isScored = count == threads.first() || count == threads.last();
        int parts = between < 1 ? threads.size() : isScored ? 3 : 3 * between;
        return load.isScored() ? sample.multipliedBy(SAMPLES_PER_ROUND).dividedBy(parts) : sample;
    }

    /** No CPU should score less for a width that we guessed wrong. The wider must win clearly, and gets only so much time. */
    static Timer fastest(Load usual, Optional<Load> wider, int threads, Duration warmUp, AwakeClock clock) {
        long start = System.nanoTime();
        Timer first = new Timer(usual, threads, clock).warmedUp(warmUp, Watch.NONE);
        Watch patience =
                Watch.NONE.until(System.nanoTime(), Duration.ofNanos(2 * (System.nanoTime() - start)), "too slow");
        try {
            return wider.map(other -> new Timer(other, threads, clock).warmedUp(warmUp, patience))
                    .filter(other -> other.secondsPerCount() * CLEAR_WIN < first.secondsPerCount())
                    .orElse(first);
        } catch (TimeLimitException e) {
            return first;
        }
    }

    /** If the thread is interrupted it returns what it has measured, if anything. {@code progress} hears between samples. */
    public Optional<Result> run(int rounds, String label, Consumer<Progress> progress) {
        ProgressTracker tracker = new ProgressTracker("bench", (long) rounds * threads.size());
        Instant started = Instant.now();
        List<Timer> timers = new ArrayList<>();
        boolean stopped = false;
        try (AwakeClock clock = new AwakeClock()) {
            Timer warm = fastest(load, load.wider(), threads.last(), sample.multipliedBy(WARM_UP_SAMPLES), clock);
            threads.forEach(count -> timers.add(warm.on(count)));
            List<Timer> shuffled = new ArrayList<>(timers);
            for (int order = 0; order < rounds * timers.size(); ) {
                Collections.shuffle(shuffled);
                for (Timer timer : shuffled) {
                    timer.sample(order++, sampleFor(timer.threads()), Watch.NONE);
                    progress.accept(tracker.snapshot(clock.nanos(), order));
                }
            }
        } catch (CancellationException e) {
            stopped = true;
        }
        List<Series> series =
                timers.stream().flatMap(timer -> timer.series().stream()).toList();
        return series.isEmpty()
                ? Optional.empty()
                : Optional.of(timers.get(0).result(series, label, started, stopped, null));
    }
}
