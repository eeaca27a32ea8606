package org.nqueens.internal.count;

import org.nqueens.internal.backtrack.BacktrackPlan;
import org.nqueens.internal.plan.Plan;
import org.nqueens.model.Engine;

/** Maps engines to their plans. */
public final class Engines {
    private Engines() {}

    /** Replaces {@link Engine#AUTO} by the engine for the board. */
    public static Engine resolve(Engine engine, int n) {
        return engine == Engine.AUTO ? Engine.BACKTRACK : engine;
    }

    public static Plan plan(Engine engine, int n) {
        return new BacktrackPlan(n);
    }
}
