package org.nqueens.bench.measure;

import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.nqueens.internal.engine.PlanType;
import org.nqueens.internal.published.Published;
import org.nqueens.internal.count.Request;
import org.nqueens.internal.plan.Kernel;
import org.nqueens.internal.plan.Meter;
import org.nqueens.internal.plan.Plan;
import org.nqueens.internal.plan.Resources;
import org.nqueens.internal.run.Outcome;
import org.nqueens.internal.run.Runner;
import org.nqueens.model.KernelKind;

/** One count with a published total, which can be run again and again. Each run starts with empty caches. */
public final class Load {
    private final Request request;
    private final Plan plan;

    public Load(PlanType type, KernelKind kernel, int n) {
        if (!Published.TOTAL.has(n)) {
            throw new IllegalArgumentException("no published total could check N = " + n + "; use a smaller size");
        }
        request = new Request(n);
        request.plan = type;
        request.kernel = kernel;
        plan = type.plan(n, Meter.NONE);
    }

    Plan plan() {
        return plan;
    }

    /** Refuses threads that would not all be started, or whose kernels the heap could not hold. */
    Resources resources(int threads) {
        Request sized = new Request(request);
        sized.threads = threads;
        Resources resources = sized.resources(request.planType());
        if (resources.threads() < threads) {
            throw new IllegalArgumentException("at most " + resources.threads() + " threads can run on this machine");
        }
        return resources;
    }

    Outcome run(Resources resources) {
        return run(resources, UnaryOperator.identity(), () -> false);
    }

    Outcome run(Resources resources, UnaryOperator<Kernel> wrap, BooleanSupplier cancelled) {
        Supplier<Kernel> kernels = plan.kernels(resources);
        Outcome outcome = Runner.run(
                plan,
                () -> wrap.apply(kernels.get()),
                resources.threads(),
                new Runner.Watch(progress -> {}, cancelled));
        Published.TOTAL.check(plan.n(), outcome.total());
        return outcome;
    }
}
