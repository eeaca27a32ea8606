package org.nqueens.internal.count;

import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.nqueens.internal.engine.PlanType;
import org.nqueens.internal.plan.Resources;
import org.nqueens.internal.simd.Simd;
import org.nqueens.internal.text.Plural;
import org.nqueens.model.CountFailedException;
import org.nqueens.model.Engine;
import org.nqueens.model.KernelKind;

/** The settings of a count or a search. */
public final class Request extends Settings {
    public final int n;
    public Engine engine = Engine.AUTO;
    public @Nullable PlanType plan;
    public KernelKind kernel = KernelKind.AUTO;
    public boolean verify;
    public @Nullable Path checkpoint;
    public @Nullable Duration timeLimit;
    public Workforce workforce = Workforce.LOCAL;

    public Request(int n) {
        this.n = n;
    }

    public Request(Request original) {
        super(original);
        n = original.n;
        engine = original.engine;
        plan = original.plan;
        kernel = original.kernel;
        verify = original.verify;
        checkpoint = original.checkpoint;
        timeLimit = original.timeLimit;
        workforce = original.workforce;
    }

    /** The plan of a count that no ledger decides. */
    public PlanType planType() {
        if (plan == null) {
            return PlanType.newest(engine, n);
        }
        if (!plan.suits(engine)) {
            throw new IllegalArgumentException(
                    "the plan " + plan.planName() + " is another engine's; leave the engine on auto");
        }
        return plan;
    }

    /** What a plan's kernels get, whether or not they fit the heap. */
    public Resources available(PlanType running) {
        return new Resources(
                running.vectorBits(Simd.choose(running.narrow(kernel, n)).vectorBits()), workers());
    }

    public Resources resources(PlanType running) {
        Resources resources = available(running);
        requireHeap(running);
        return resources;
    }

    /** Refuses a heap that is too small now, and not hours into the count. */
    void requireHeap(PlanType running) {
        long heap = Runtime.getRuntime().maxMemory();
        long needed = running.leastHeap(n, workers());
        if (heap < needed) {
            // Some collectors keep a part of -Xmx from the program.
            long advised = (needed >> 20) * 9 / 8 + 2;
            throw new CountFailedException("N = " + n + " on " + Plural.of(threads, "thread") + " needs a heap of "
                    + ((needed >> 20) + 1) + " MB but has " + (heap >> 20) + " MB; start Java with -Xmx" + advised
                    + "m or more" + (threads == 1 ? "" : ", or use fewer threads"));
        }
    }
}
