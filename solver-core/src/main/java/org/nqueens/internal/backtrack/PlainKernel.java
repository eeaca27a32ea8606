package org.nqueens.internal.backtrack;

import java.math.BigInteger;
import java.util.List;
import java.util.function.IntFunction;
import org.nqueens.internal.plan.Kernel;
import org.nqueens.internal.plan.Meter;

/** Counts a unit by textbook recursion, which shares no code with the batched kernels. It is for audits. */
final class PlainKernel implements Kernel {
    /** A search of so many rows takes about a millisecond. */
    private static final int ROWS_BETWEEN_POLLS = 12;

    private final IntFunction<List<Search>> units;

    PlainKernel(IntFunction<List<Search>> units) {
        this.units = units;
    }

    @Override
    public BigInteger count(int unit, Meter meter) {
        BigInteger total = BigInteger.ZERO;
        for (Search search : units.apply(unit)) {
            long found = count(search, 0, 0, 0, 0, meter);
            total = total.add(BigInteger.valueOf(found).multiply(BigInteger.valueOf(search.weight())));
        }
        return total;
    }

    private static long count(Search search, int row, int columns, int left, int right, Meter meter) {
        if (row == search.n()) {
            return 1;
        }
        if (search.n() - row >= ROWS_BETWEEN_POLLS) {
            meter.poll();
        }
        long found = 0;
        for (int todo = search.allowed(row) & ~(columns | left | right); todo != 0; todo &= todo - 1) {
            int queen = Integer.lowestOneBit(todo);
            found = Math.addExact(
                    found, count(search, row + 1, columns | queen, (left | queen) << 1, (right | queen) >>> 1, meter));
        }
        return found;
    }
}
