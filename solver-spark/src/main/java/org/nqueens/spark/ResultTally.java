package org.nqueens.spark;

import java.math.BigInteger;
import java.util.BitSet;
import org.HdrHistogram.Histogram;
import org.nqueens.internal.plan.Plan;
import org.nqueens.internal.run.Assignment;
import org.nqueens.internal.run.Outcome;
import org.nqueens.internal.run.UnitHistogram;
import org.nqueens.model.KernelKind;

/** Adds up what tasks send back. Spark delivers one result for a task, but the total does not rest on that. */
final class ResultTally {
    private final Plan plan;
    private final Assignment.Listener listener;
    private final BitSet missing;
    private final Histogram unitNanos = new Histogram(3);
    private BigInteger sum = BigInteger.ZERO;
    private long costDone;
    private int unitsLeft;

    ResultTally(Plan plan, Assignment assignment) {
        this.plan = plan;
        this.listener = assignment.listener();
        this.missing = (BitSet) assignment.units().clone();
        this.unitsLeft = missing.cardinality();
    }

    void add(Batch.Counted counted) {
        for (int i = 0; i < counted.units().length; i++) {
            int unit = counted.units()[i];
            if (missing.get(unit)) {
                missing.clear(unit);
                unitsLeft--;
                sum = sum.add(counted.values()[i]);
                costDone += plan.cost(unit);
                unitNanos.recordValue(counted.nanos()[i]);
                listener.finished(unit, counted.values()[i], counted.nanos()[i]);
            }
        }
    }

    boolean isComplete() {
        return missing.isEmpty();
    }

    int unitsLeft() {
        return unitsLeft;
    }

    long costDone() {
        return costDone;
    }

    Outcome outcome(KernelKind kernel) {
        return new Outcome(sum, kernel, new UnitHistogram(unitNanos));
    }
}
