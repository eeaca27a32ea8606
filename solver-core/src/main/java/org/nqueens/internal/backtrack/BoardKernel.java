package org.nqueens.internal.backtrack;

import java.math.BigInteger;
import java.util.function.IntFunction;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.nqueens.internal.plan.Kernel;
import org.nqueens.internal.plan.Meter;
import org.nqueens.model.KernelKind;

/** Fills a board's tight lines and its upper rows one queen at a time, and hands the open rest on in batches. */
final class BoardKernel implements Kernel {
    /** A line with so few squares is filled at once, as batches would find it out too late. */
    private static final int TIGHT = 2;

    private final IntFunction<Position> units;
    private final LowerRows lowerRows;

    BoardKernel(IntFunction<Position> units, LowerRows lowerRows) {
        this.units = units;
        this.lowerRows = lowerRows;
    }

    @Override
    public void warmUp(Meter meter) {
        lowerRows.warmUp(meter);
    }

    @Override
    public BigInteger count(int unit, Meter meter) {
        warmUp(meter);
        return BigInteger.valueOf(count(units.apply(unit), 1, meter));
    }

    private long count(Position at, double share, Meter meter) {
        int[] squares = nextSquares(at);
        if (squares == null || squares.length == 0) {
            long found = squares == null ? lowerRows.count(at.search(), at.topOpenRow(), meter) : 0;
            meter.worked(share);
            return found;
        }
        long found = 0;
        for (int square : squares) {
            found = Math.addExact(found, count(at.then(square), share / squares.length, meter));
        }
        return found;
    }

    /** The squares to branch on, or null if the rest is for batches, which take only the lowest rows. */
    private static int @Nullable [] nextSquares(Position at) {
        if (at.isSolution()) {
            return null;
        }
        int[] tightest = at.tightestLine();
        if (tightest.length <= TIGHT) {
            return tightest;
        }
        if (at.search().n() - at.topOpenRow() <= LowerRows.MAX_ROWS) {
            return null;
        }
        int[] top = at.squaresOfRow(at.topOpenRow());
        return top.length < 2 * tightest.length ? top : tightest;
    }

    /** Knuth's estimate: one random path stands for all its siblings. */
    @Override
    public double sampleNanos(int unit, RandomGenerator random, Meter meter) {
        warmUp(meter);
        Position at = units.apply(unit);
        double nanos = 0;
        for (double alike = 1; ; ) {
            long start = System.nanoTime();
            int[] squares = nextSquares(at);
            if (squares == null || squares.length == 0) {
                count(at, 0, meter);
                return nanos + alike * (double) (System.nanoTime() - start);
            }
            at = at.then(squares[random.nextInt(squares.length)]);
            nanos += alike * (double) (System.nanoTime() - start);
            alike *= squares.length;
        }
    }

    @Override
    public KernelKind kind() {
        return lowerRows.kind();
    }
}
