package org.nqueens.internal.backtrack;

import java.util.Random;
import org.jspecify.annotations.Nullable;
import org.nqueens.internal.plan.Meter;
import org.nqueens.model.Board;

/**
 * A search with queens placed in any rows. Going row by row could spend hours above a row or column that has no square
 * left, so this branches on the line with the fewest. {@link BoardSearchPlan} numbers its units by that, so the choice
 * of {@link #tightestLine} is frozen.
 *
 * @param placed a bit for each row that has its queen
 */
record Position(Search search, int placed) {
    /** A square is its row times this, plus its column. */
    private static final int ROW = Integer.SIZE;

    /** A line with so few squares is filled at once, as batches would find it out too late. */
    private static final int TIGHT = 2;

    private static final int ESTIMATE_PATHS = 64;

    static Position of(Board board) {
        return new Position(Search.of(board), 0);
    }

    Position then(int square) {
        return new Position(search.withQueen(square / ROW, square % ROW), placed | 1 << (square / ROW));
    }

    boolean isSolution() {
        return Integer.bitCount(placed) == search.n();
    }

    int topOpenRow() {
        return Integer.numberOfTrailingZeros(~placed);
    }

    /** Branches from the top row down. */
    int @Nullable [] byRows() {
        return search.hasEmptyRow() ? new int[0] : suitsBatches() ? null : squaresOfRow(topOpenRow());
    }

    /** Branches on a tight line wherever it lies. */
    int @Nullable [] byTightLines() {
        if (isSolution()) {
            return null;
        }
        int[] tightest = tightestLine();
        if (tightest.length <= TIGHT) {
            return tightest;
        }
        int[] top = squaresOfRow(topOpenRow());
        return suitsBatches() ? null : top.length < 2 * tightest.length ? top : tightest;
    }

    private boolean suitsBatches() {
        return search.n() - topOpenRow() <= LowerRows.MAX_ROWS;
    }

    private int[] squaresOfRow(int row) {
        int[] squares = new int[Integer.bitCount(search.allowed(row))];
        for (int i = 0, rest = search.allowed(row); rest != 0; rest &= rest - 1) {
            squares[i++] = row * ROW + Integer.numberOfTrailingZeros(rest);
        }
        return squares;
    }

    /** The squares of the open line that has the fewest. Rows come before columns, and each by its number. */
    int[] tightestLine() {
        int[] inColumn = new int[search.n()];
        int taken = 0;
        int tightest = 0;
        int fewest = Integer.MAX_VALUE;
        for (int row = 0; row < search.n(); row++) {
            int squares = search.allowed(row);
            if (((placed >>> row) & 1) == 1) {
                taken |= squares;
                continue;
            }
            if (Integer.bitCount(squares) < fewest) {
                fewest = Integer.bitCount(squares);
                tightest = row;
            }
            for (; squares != 0; squares &= squares - 1) {
                inColumn[Integer.numberOfTrailingZeros(squares)]++;
            }
        }
        int tightestColumn = -1;
        for (int column = 0; column < search.n(); column++) {
            if (((taken >>> column) & 1) == 0 && inColumn[column] < fewest) {
                fewest = inColumn[column];
                tightestColumn = column;
            }
        }
        return tightestColumn < 0 ? squaresOfRow(tightest) : squaresOfColumn(tightestColumn, fewest);
    }

    private int[] squaresOfColumn(int column, int count) {
        int[] squares = new int[count];
        for (int row = 0, i = 0; i < count; row++) {
            if (((search.allowed(row) >>> column) & 1) == 1) {
                squares[i++] = row * ROW + column;
            }
        }
        return squares;
    }

    /** It reports to the meter once for each position, and a dead end's part of the share as done. */
    boolean hasSolution(double share, Meter meter) {
        if (isSolution()) {
            return true;
        }
        int[] squares = tightestLine();
        meter.worked(squares.length == 0 ? share : 0);
        for (int square : squares) {
            if (then(square).hasSolution(share / squares.length, meter)) {
                return true;
            }
        }
        return false;
    }

    /** Knuth's estimate of the positions below this one, from the same random paths each time. */
    double estimatedSteps() {
        Random random = new Random(0);
        double steps = 0;
        for (int path = 0; path < ESTIMATE_PATHS; path++) {
            double alike = 1;
            for (Position at = this; !at.isSolution() && alike > 0; steps += alike) {
                int[] squares = at.tightestLine();
                alike *= squares.length;
                at = squares.length == 0 ? at : at.then(squares[random.nextInt(squares.length)]);
            }
        }
        return steps / ESTIMATE_PATHS;
    }
}
