package org.nqueens.bench.measure;

import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.HdrHistogram.Histogram;
import org.nqueens.bench.result.Result;
import org.nqueens.bench.result.Series;
import org.nqueens.internal.engine.ThisJvm;
import org.nqueens.internal.plan.Resources;
import org.nqueens.internal.run.ProgressTracker;
import org.nqueens.internal.run.Runner;
import org.nqueens.internal.run.UnitHistogram;
import org.nqueens.internal.run.Watch;
import org.nqueens.internal.text.Version;
import org.nqueens.model.Progress;

/** Times a load on several numbers of threads. Each round takes them in a new order, so drift favours none. */
public final class Sweep {
    /** Long enough to dwarf the clock's grain and short stalls. */
    public static final Duration SAMPLE = Duration.ofSeconds(1);

    /** The compiler needs about this long for the vector kernels. */
    private static final int WARM_UP_SAMPLES = 3;

    private final Load load;
    private final long sampleNanos;
    private final List<Setting> settings = new ArrayList<>();

    private final class Setting {
        final Runner runner;
        final List<Series.Sample> samples = new ArrayList<>();
        final Histogram unitNanos = new Histogram(3);

        Setting(int threads) {
            runner = load.runnerFor(threads);
        }

        void sample(int order, long leastNanos) {
            long nanos = 0;
            int counts = 0;
            for (; nanos < leastNanos; counts++) {
                long start = System.nanoTime();
                UnitHistogram units = load.run(runner, Watch.NONE).unitTimes();
                nanos += System.nanoTime() - start;
                units.addTo(unitNanos);
            }
            samples.add(new Series.Sample(order, counts, nanos / 1e9 / counts));
        }
    }

    public Sweep(Load load, SortedSet<Integer> threads, Duration sample) {
        this.load = load;
        this.sampleNanos = sample.toNanos();
        for (int count : threads) {
            settings.add(new Setting(count));
        }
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

    /** Runs once. {@code progress} hears the share of samples taken, between samples. */
    public Result run(int rounds, String label, Consumer<Progress> progress) {
        ProgressTracker tracker = new ProgressTracker("bench", (long) rounds * settings.size());
        long start = System.nanoTime();
        String started = Instant.now().truncatedTo(ChronoUnit.SECONDS).toString();
        Resources widest = settings.get(settings.size() - 1).runner.resources();
        new Setting(widest.threads()).sample(0, WARM_UP_SAMPLES * sampleNanos);
        List<Setting> shuffled = new ArrayList<>(settings);
        for (int order = 0; order < rounds * settings.size(); ) {
            Collections.shuffle(shuffled);
            for (Setting setting : shuffled) {
                setting.sample(order++, sampleNanos);
                progress.accept(tracker.snapshot(System.nanoTime() - start, order));
            }
        }
        return new Result(
                label,
                started,
                Version.current(),
                load.plan().name(),
                load.plan().n(),
                widest.vector() ? "vector" : "scalar",
                widest.vectorBits(),
                Hosts.current(),
                settings.stream()
                        .map(setting ->
                                Series.of(setting.runner.resources().threads(), setting.samples, setting.unitNanos))
                        .toList());
    }
}
