package org.nqueens.bench.measure;

import org.jspecify.annotations.Nullable;
import org.nqueens.internal.engine.PlanType;
import org.nqueens.internal.engine.ThisJvm;
import org.nqueens.internal.engine.Workload;
import org.nqueens.internal.plan.Meter;
import org.nqueens.internal.plan.Plan;
import org.nqueens.internal.published.Published;
import org.nqueens.internal.run.LocalRunner;
import org.nqueens.internal.run.Outcome;
import org.nqueens.internal.run.Runner;
import org.nqueens.internal.run.Watch;
import org.nqueens.model.BadInputException;
import org.nqueens.model.Board;
import org.nqueens.model.Engine;
import org.nqueens.model.KernelKind;

/** One count with a published total, which can be run again and again. Each run starts with empty caches. */
public final class Load {
    private final Workload workload;
    private final Plan plan;

    /** The engine is {@code backtrack} unless it or a plan is named, and the size is the engine's usual one. */
    public Load(@Nullable Engine engine, @Nullable String planName, KernelKind kernel, @Nullable Integer size) {
        PlanType named = planName == null ? null : PlanType.named(planName);
        Engine asked = engine != null ? engine : named != null ? named.engine() : Engine.BACKTRACK;
        int n = size != null ? size : asked == Engine.TILES ? 18 : 17;
        if (!Published.TOTAL.has(n)) {
            throw new BadInputException("no published total could check N = " + n + "; use a smaller size");
        }
        workload = new Workload(Board.empty(n), PlanType.chosen(named, asked, Board.empty(n)), kernel);
        plan = workload.plan().plan(n, Meter.NONE);
    }

    public int n() {
        return plan.n();
    }

    Plan plan() {
        return plan;
    }

    /** Refuses threads that would not all be started, or whose kernels the heap could not hold. */
    LocalRunner runnerFor(int threads) {
        ThisJvm jvm = new ThisJvm(threads, ThisJvm.WHOLE_HEAP);
        if (jvm.workers() < threads) {
            throw new BadInputException("at most " + jvm.workers() + " threads can run on this machine");
        }
        // A result names its kernel, so a fall back needs no warning.
        return jvm.runnerFor(workload, warning -> {}, Watch.NONE);
    }

    Outcome run(Runner runner, Watch watch) {
        Outcome outcome = runner.run(plan, watch);
        Published.TOTAL.check(plan.n(), outcome.total());
        return outcome;
    }
}
