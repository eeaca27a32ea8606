package org.nqueens.internal.backtrack;

import java.math.BigInteger;
import java.util.List;
import java.util.function.IntFunction;
import java.util.random.RandomGenerator;
import org.nqueens.internal.plan.Kernel;
import org.nqueens.internal.plan.Meter;
import org.nqueens.model.KernelKind;

/** Walks the upper rows of a unit, where it can tell how far it has come, and hands on the lower rows. */
final class BacktrackKernel implements Kernel {
    /** A search with a tie has a queen more on the board, which leaves about this share of the work. */
    private static final double TIED_SHARE = 0.05;

    private final IntFunction<List<Search>> units;
    private final int depth;
    private final LowerRows lowerRows;

    BacktrackKernel(IntFunction<List<Search>> units, int depth, LowerRows lowerRows) {
        this.units = units;
        this.depth = depth;
        this.lowerRows = lowerRows;
    }

    @Override
    public void warmUp(Meter meter) {
        lowerRows.warmUp(meter);
    }

    @Override
    public BigInteger count(int unit, Meter meter) {
        warmUp(meter);
        List<Search> searches = units.apply(unit);
        BigInteger total = BigInteger.ZERO;
        for (int i = 0; i < searches.size(); i++) {
            Search search = searches.get(i);
            double share = i == 0 ? 1 - TIED_SHARE * (searches.size() - 1) : TIED_SHARE;
            long found = count(search, depth, share, meter);
            total = total.add(BigInteger.valueOf(found).multiply(BigInteger.valueOf(search.weight())));
        }
        return total;
    }

    private long count(Search search, int row, double share, Meter meter) {
        if (search.n() - row <= LowerRows.MAX_ROWS || search.hasEmptyRow()) {
            long found = search.hasEmptyRow() ? 0 : lowerRows.count(search, row, meter);
            meter.worked(share);
            return found;
        }
        long found = 0;
        double shareOfEach = share / Integer.bitCount(search.allowed(row));
        for (int todo = search.allowed(row); todo != 0; todo &= todo - 1) {
            Search below = search.withQueen(row, Integer.numberOfTrailingZeros(todo));
            found = Math.addExact(found, count(below, row + 1, shareOfEach, meter));
        }
        return found;
    }

    /** Knuth's estimate: one random path down the upper rows stands for all its siblings. */
    @Override
    public double sampleNanos(int unit, RandomGenerator random, Meter meter) {
        warmUp(meter);
        double nanos = 0;
        for (Search start : units.apply(unit)) {
            Search search = start;
            double paths = 1;
            int row = depth;
            for (; search.n() - row > LowerRows.MAX_ROWS && !search.hasEmptyRow(); row++) {
                int squares = search.allowed(row);
                paths *= Integer.bitCount(squares);
                for (int skip = random.nextInt(Integer.bitCount(squares)); skip > 0; skip--) {
                    squares &= squares - 1;
                }
                search = search.withQueen(row, Integer.numberOfTrailingZeros(squares));
            }
            long before = System.nanoTime();
            count(search, row, 0, meter);
            nanos += paths * (double) (System.nanoTime() - before);
        }
        return nanos;
    }

    @Override
    public KernelKind kind() {
        return lowerRows.kind();
    }
}
