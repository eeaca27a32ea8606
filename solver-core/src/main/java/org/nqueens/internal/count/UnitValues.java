package org.nqueens.internal.count;

import java.math.BigInteger;
import java.util.Arrays;
import org.nqueens.internal.plan.Plan;
import org.nqueens.model.CountMismatchException;

/** Keeps the value of each unit of a count. Thread-safe. */
final class UnitValues implements Call.Values {
    private long[] values = new long[0];

    @Override
    public synchronized void add(int unit, BigInteger value) {
        if (unit >= values.length) {
            values = Arrays.copyOf(values, Math.max(unit + 1, 2 * values.length));
        }
        values[unit] = value.longValueExact();
    }

    /** The plan must be finished. */
    synchronized long[] of(Plan plan) {
        return Arrays.copyOf(values, plan.units());
    }

    /** Throws unless a second count of the unit agrees with the first. */
    synchronized void confirm(int unit, BigInteger again) {
        BigInteger first = BigInteger.valueOf(values[unit]);
        if (!again.equals(first)) {
            throw new CountMismatchException(
                    "unit " + unit + " was " + first + " but is " + again + " when it is counted again",
                    new CountMismatchException.Totals(again, first));
        }
    }
}
