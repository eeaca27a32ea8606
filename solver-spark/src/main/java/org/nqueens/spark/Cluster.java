package org.nqueens.spark;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import org.apache.spark.api.java.JavaSparkContext;
import org.jspecify.annotations.Nullable;
import org.nqueens.internal.engine.PlanType;
import org.nqueens.internal.count.Request;
import org.nqueens.internal.count.Workforce;
import org.nqueens.internal.plan.Plan;
import org.nqueens.internal.plan.Resources;
import org.nqueens.internal.run.Assignment;
import org.nqueens.internal.run.Outcome;
import org.nqueens.internal.run.ProgressTracker;
import org.nqueens.internal.run.Runner;

/** Counts units on Spark's executors. Spark starts late, so bad arguments and finished ledgers never wait for it. */
final class Cluster implements Workforce, AutoCloseable {
    /** One batch runs and one waits for each core, so that none idles between jobs. */
    private static final int BATCHES_PER_CORE = 2;

    private record Hired(JavaSparkContext spark, Order order, Consumer<String> warnings) {}

    private final Supplier<JavaSparkContext> starter;
    private final Set<String> fallbacks = new HashSet<>();
    private @Nullable Hired hired;

    Cluster(Supplier<JavaSparkContext> starter) {
        this.starter = starter;
    }

    /** An empty batch shows what an executor has, since the driver's own JVM says nothing about that. */
    @Override
    public Resources hire(Request request, PlanType type, Runner.Watch watch) {
        Hired now = new Hired(starter.get(), new Order(request.n, type.planName(), request.kernel), request.onWarning);
        hired = now;
        try (Jobs jobs = new Jobs(now.spark)) {
            jobs.submit(List.of(new Batch(now.order, new int[0])));
            Batch.Counted probe = null;
            while (probe == null) {
                watch.throwIfCancelled();
                probe = jobs.next();
            }
            return new Resources(probe.vectorBits(), cores(now));
        }
    }

    @Override
    public Outcome run(Plan plan, Assignment assignment, Resources resources, Runner.Watch watch) {
        Hired now = Objects.requireNonNull(hired);
        long cost = plan.costOf(assignment.units(), watch.asMeter());
        Batches batches = new Batches(plan, assignment.units(), cost);
        ResultTally tally = new ResultTally(plan, assignment);
        ProgressTracker progress =
                new ProgressTracker(plan.name(), cost, assignment.costBefore(), assignment.timeBefore());
        long start = System.nanoTime();
        Jobs jobs = new Jobs(now.spark);
        try (jobs) {
            for (int out = 0; !tally.isComplete(); ) {
                watch.throwIfCancelled();
                out += topUp(now, jobs, batches, out);
                Batch.Counted counted = jobs.next();
                if (counted != null) {
                    out--;
                    long before = tally.costDone();
                    tally.add(counted);
                    batches.timed(
                            tally.costDone() - before,
                            LongStream.of(counted.nanos()).sum());
                    warnOfFallback(now, counted.fallback());
                }
                watch.onProgress().accept(progress.snapshot(System.nanoTime() - start, (double) tally.costDone()));
            }
        } finally {
            jobs.rest().forEach(tally::add);
        }
        watch.onProgress().accept(progress.complete(System.nanoTime() - start));
        return tally.outcome(resources.kind());
    }

    /** Submits a job with a batch for each core if too few are out, and returns how many it sent. */
    private static int topUp(Hired now, Jobs jobs, Batches batches, int out) {
        int cores = cores(now);
        List<Batch> job = new ArrayList<>();
        while (out < BATCHES_PER_CORE * cores && job.size() < cores && batches.hasNext()) {
            job.add(new Batch(now.order, batches.next(cores)));
        }
        if (!job.isEmpty()) {
            jobs.submit(job);
        }
        return job.size();
    }

    @Override
    public int threads(Request request) {
        return cores(Objects.requireNonNull(hired));
    }

    /** It changes as executors come and go. */
    private static int cores(Hired now) {
        return now.spark.defaultParallelism();
    }

    private void warnOfFallback(Hired now, String reason) {
        if (!reason.isEmpty() && fallbacks.add(reason)) {
            now.warnings.accept("an executor runs the slower scalar kernel: " + reason);
        }
    }

    @Override
    public void close() {
        if (hired != null) {
            hired.spark.close();
        }
    }
}
