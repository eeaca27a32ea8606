package org.nqueens.internal.run;

import java.util.concurrent.CancellationException;
import org.nqueens.internal.plan.Plan;
import org.nqueens.internal.plan.Resources;
import org.nqueens.model.CountFailedException;

/** The one way in which units are run, on this JVM's threads or on a cluster. */
public interface Runner {
    /** What the kernels run on. */
    Resources resources();

    /**
     * Counts some units of the plan. However that ends, the listener has heard of each one that finished.
     *
     * @throws CancellationException if the watch stops it or the calling thread is interrupted
     * @throws CountFailedException if a kernel throws
     */
    Outcome run(Plan plan, Assignment assignment, Watch watch);

    /** Counts every unit of the plan. */
    default Outcome run(Plan plan, Watch watch) {
        return run(plan, new Assignment(plan.allUnits(), (unit, value, nanos) -> {}), watch);
    }
}
