package org.nqueens.bench.measure;

import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.nqueens.bench.stats.Interval;
import org.nqueens.internal.plan.Kernel;
import org.nqueens.internal.run.LocalRunner;
import org.nqueens.internal.run.ProgressTracker;
import org.nqueens.internal.run.Watch;
import org.nqueens.model.CountMismatchException;
import org.nqueens.model.Progress;
import org.nqueens.model.TimeLimitException;

/**
 * Repeats a load to show faults and throttling. The first count is checked by its published total, and every unit
 * of the later ones by its value in the first.
 */
public final class Stress {
    /** A machine whose rate falls by more than this is probably throttled. */
    private static final double NOTABLE_FALL = 0.1;

    private static final long WARM_UP_NANOS = 3_000_000_000L;
    private static final int LEAST_COUNTS_FOR_TREND = 6;

    /** {@code rateChange} compares the last third of the counts with the first, if there were enough. */
    public record Outcome(String plan, int counts, long units, OptionalDouble rateChange) {
        public boolean rateFell() {
            return rateChange.orElse(0) < -NOTABLE_FALL;
        }
    }

    private final Load load;
    private final LocalRunner runner;
    private final AtomicReferenceArray<BigInteger> firstValues;

    public Stress(Load load, int threads) {
        this.load = load;
        this.runner = load.runnerFor(threads);
        this.firstValues = new AtomicReferenceArray<>(load.plan().units());
    }

    /**
     * Runs for the given time, or until the first count ends if that is later.
     *
     * @throws CountMismatchException at the first wrong count
     */
    public Outcome run(Duration time, Consumer<Progress> progress) {
        return run(time, progress, UnaryOperator.identity());
    }

    Outcome run(Duration time, Consumer<Progress> progress, UnaryOperator<Kernel> fault) {
        long start = System.nanoTime();
        ProgressTracker tracker = new ProgressTracker("stress", time.toNanos());
        List<Double> seconds = new ArrayList<>();
        int counts = 0;
        for (long now = start; counts == 0 || now - start < time.toNanos(); counts++) {
            long began = now;
            Supplier<Kernel> kernels = runner.kernels().apply(load.plan());
            try {
                load.run(
                        runner.withKernels(() -> checked(fault.apply(kernels.get()))),
                        Watch.NONE.until(start, counts == 0 ? null : time, "the stress test is over"));
            } catch (TimeLimitException e) {
                break;
            }
            now = System.nanoTime();
            if (began - start >= WARM_UP_NANOS) {
                seconds.add((now - began) / 1e9);
            }
            progress.accept(tracker.snapshot(now - start, (double) (now - start)));
        }
        return new Outcome(load.plan().name(), counts, (long) counts * firstValues.length(), rateChange(seconds));
    }

    private Kernel checked(Kernel kernel) {
        return (unit, meter) -> {
            BigInteger value = kernel.count(unit, meter);
            if (!firstValues.compareAndSet(unit, null, value) && !value.equals(firstValues.get(unit))) {
                throw new CountMismatchException("unit " + unit + " of "
                        + load.plan().name() + " counted " + value + ", but " + firstValues.get(unit) + " before");
            }
            return value;
        };
    }

    static OptionalDouble rateChange(List<Double> seconds) {
        int size = seconds.size();
        return size < LEAST_COUNTS_FOR_TREND
                ? OptionalDouble.empty()
                : OptionalDouble.of(
                        median(seconds.subList(0, size / 3)) / median(seconds.subList(size - size / 3, size)) - 1);
    }

    private static double median(List<Double> values) {
        return Interval.median(values.stream().mapToDouble(value -> value).toArray());
    }
}
