package org.nqueens.internal.count;

import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.nqueens.internal.engine.PlanType;
import org.nqueens.internal.plan.Plan;
import org.nqueens.internal.plan.Resources;
import org.nqueens.internal.request.Request;
import org.nqueens.internal.run.LocalRunner;
import org.nqueens.internal.run.Runner;
import org.nqueens.internal.run.Sampler;
import org.nqueens.internal.run.Times;
import org.nqueens.internal.run.Watch;
import org.nqueens.model.Engine;
import org.nqueens.model.Estimate;
import org.nqueens.model.KernelKind;
import org.nqueens.model.Progress;

/** Estimates a count. One that ends about as soon as a sample would is simply run and timed. */
public final class Estimator {
    private static final Duration TRIAL = Duration.ofSeconds(2);
    private static final Duration SHORT_COUNT = Duration.ofSeconds(12);
    private static final Duration LEAST_SAMPLING = Duration.ofSeconds(8);
    private static final Duration MOST_SAMPLING = Duration.ofSeconds(40);

    /** Start-up and compiling, which samples leave out. */
    private static final double WARM_UP_SECONDS = 1.5;

    /** What no sample shows: the machine's drift, and how caches behave in a whole run. */
    private static final double UNSEEN_ERROR = 0.25;

    private record Result(
            int n,
            Engine engine,
            String plan,
            KernelKind kernel,
            int threads,
            Duration time,
            Duration low,
            Duration high,
            double coreHours,
            long leastHeapBytes)
            implements Estimate {}

    private Estimator() {}

    public static Estimate run(Request request) {
        long start = System.nanoTime();
        PlanType type = request.planType();
        LocalRunner runner = request.jvm.runnerFor(request.workload(type), request.onWarning, request.watch());
        Resources resources = runner.resources();
        Plan plan = type.plan(request.board, request.watch().asMeter());
        double planSeconds = (System.nanoTime() - start) / 1e9;
        double seconds;
        double error = UNSEEN_ERROR;
        int cores = Math.min(request.jvm.threads(), Runtime.getRuntime().availableProcessors());
        if (endsInTrial(plan, runner, request.watch())) {
            seconds = (System.nanoTime() - start) / 1e9;
        } else {
            // More threads than cores would only make every sample wait.
            LocalRunner onCores = new LocalRunner(new Resources(resources.vectorBits(), cores), runner.kernels());
            Sampler.Sample sample = Sampler.sample(plan, onCores, LEAST_SAMPLING, MOST_SAMPLING, request.watch());
            seconds = planSeconds + WARM_UP_SECONDS + sample.coreSeconds() / cores;
            error += 2 * sample.standardError() / cores / seconds;
        }
        return new Result(
                request.n,
                type.engine(),
                plan.name(),
                resources.kind(),
                request.jvm.threads(),
                Times.ofSeconds(seconds),
                Times.ofSeconds(seconds / (1 + error)),
                Times.ofSeconds(seconds * (1 + error)),
                seconds * cores / 3600,
                type.leastHeap(request.n, resources.threads()));
    }

    private static boolean endsInTrial(Plan plan, Runner runner, Watch watch) {
        AtomicBoolean tooLong = new AtomicBoolean();
        Consumer<Progress> judge = progress -> {
            Duration whole = progress.elapsed().plus(progress.remaining().orElse(SHORT_COUNT));
            tooLong.set(progress.elapsed().compareTo(TRIAL) > 0 && whole.compareTo(SHORT_COUNT) > 0);
        };
        try {
            runner.run(plan, watch.reportingTo(judge).cancelledWhen(tooLong::get));
            return true;
        } catch (CancellationException e) {
            if (!tooLong.get()) {
                throw e;
            }
            return false;
        }
    }
}
