package org.nqueens.internal.count;

import org.nqueens.internal.engine.PlanType;
import org.nqueens.internal.plan.Plan;
import org.nqueens.internal.plan.Resources;
import org.nqueens.internal.run.Assignment;
import org.nqueens.internal.run.Outcome;
import org.nqueens.internal.run.Runner;

/** Who counts the units that a checkpoint lacks: this JVM's threads, or a cluster. */
public interface Workforce {
    Workforce LOCAL = new Workforce() {
        @Override
        public Resources hire(Request request, PlanType type, Runner.Watch watch) {
            return request.resources(type);
        }

        @Override
        public Outcome run(Plan plan, Assignment assignment, Resources resources, Runner.Watch watch) {
            return Runner.run(plan, assignment, plan.kernels(resources), resources.threads(), watch);
        }
    };

    /** Says what will count, or refuses a heap or a kernel that cannot. It comes before the ledger is written. */
    Resources hire(Request request, PlanType type, Runner.Watch watch);

    /** Keeps the promises of {@link Runner#run}. */
    Outcome run(Plan plan, Assignment assignment, Resources resources, Runner.Watch watch);

    /** How many threads a result reports. */
    default int threads(Request request) {
        return request.threads;
    }
}
