package org.nqueens.internal.run;

import java.math.BigInteger;
import java.time.Duration;
import java.util.Queue;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.nqueens.internal.plan.CostAxis;
import org.nqueens.internal.plan.Kernel;
import org.nqueens.internal.plan.Meter;
import org.nqueens.internal.plan.Plan;
import org.nqueens.model.Progress;

/**
 * Estimates a plan's time from a sample, taken on all threads at once so that they crowd each other as in a run.
 *
 * <p>Times are heavy-tailed, so units are picked in proportion to their cost, and what is measured is the time per
 * cost. Picks step along the cost axis by the golden ratio, which spreads them evenly wherever sampling ends.
 */
public final class Sampler {
    private static final double GOLDEN_STEP = (Math.sqrt(5) - 1) / 2;

    /** Samples that start in the first half of the least time meet uncompiled code and fresh pages, and are dropped. */
    private static final int WARM_UP_PART = 2;

    private static final int ENOUGH_SAMPLES = 200;

    /** The time of all units on one of the threads, and its standard error. */
    public record Sample(double coreSeconds, double standardError) {}

    private final Plan plan;
    private final CostAxis axis;
    private final AtomicInteger picks = new AtomicInteger();
    private final Queue<Double> nanosPerCost = new ConcurrentLinkedQueue<>();
    private final ProgressTracker tracker = new ProgressTracker("sampling", 1);
    private final long start;
    private final Duration least;
    private final Duration most;

    private Sampler(Plan plan, Duration least, Duration most, Watch watch) {
        this.plan = plan;
        this.axis = new CostAxis(plan, watch.asMeter());
        this.least = least;
        this.most = most;
        this.start = System.nanoTime();
    }

    /** Samples for the least time, and on up to the most while there are few samples. */
    public static Sample sample(Plan plan, LocalRunner runner, Duration least, Duration most, Watch watch) {
        Sampler sampler = new Sampler(plan, least, most, watch);
        Supplier<Kernel> kernels = runner.kernels().apply(plan);
        try {
            // Each worker takes one unit and samples until it is stopped.
            runner.withKernels(() -> sampler.sampling(kernels.get()))
                    .run(
                            plan,
                            watch.reportingTo(counting -> watch.onProgress().accept(sampler.progress()))
                                    .cancelledWhen(sampler::isDone));
        } catch (CancellationException e) {
            if (!sampler.isDone() || Thread.currentThread().isInterrupted()) {
                throw e;
            }
        }
        return sampler.result();
    }

    /** No unit is left that would give a time left. */
    private Progress progress() {
        long elapsed = System.nanoTime() - start;
        double ofSamples = Math.min((double) elapsed / least.toNanos(), (double) nanosPerCost.size() / ENOUGH_SAMPLES);
        return tracker.snapshot(elapsed, Math.min(0.99, Math.max((double) elapsed / most.toNanos(), ofSamples)), 0, 1);
    }

    private boolean isDone() {
        long elapsed = System.nanoTime() - start;
        int needed = elapsed < most.toNanos() ? ENOUGH_SAMPLES : 2;
        return elapsed >= least.toNanos() && nanosPerCost.size() >= needed;
    }

    private Kernel sampling(Kernel kernel) {
        return (unit, meter) -> sampleUntilStopped(kernel, meter);
    }

    private BigInteger sampleUntilStopped(Kernel kernel, Meter meter) {
        while (true) {
            meter.poll();
            int pick = picks.getAndIncrement();
            int unit = Math.min(plan.units() - 1, axis.unitAt((long) ((0.5 + pick * GOLDEN_STEP) % 1 * axis.total())));
            boolean warm = System.nanoTime() - start >= least.toNanos() / WARM_UP_PART;
            double nanos = kernel.sampleNanos(unit, new SplittableRandom(pick), meter);
            if (warm) {
                nanosPerCost.add(nanos / plan.cost(unit));
            }
        }
    }

    private Sample result() {
        int count = nanosPerCost.size();
        double mean = nanosPerCost.stream().mapToDouble(ratio -> ratio).sum() / count;
        double squares = nanosPerCost.stream()
                .mapToDouble(ratio -> (ratio - mean) * (ratio - mean))
                .sum();
        double toSeconds = axis.total() / 1e9;
        return new Sample(mean * toSeconds, Math.sqrt(squares / (count - 1) / count) * toSeconds);
    }
}
