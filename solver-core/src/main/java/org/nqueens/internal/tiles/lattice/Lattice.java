package org.nqueens.internal.tiles.lattice;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.nqueens.internal.plan.Plan;
import org.nqueens.model.Board;

/**
 * A stretch of one lattice's keys. Those are every set of rows with every set of columns, numbered row set by row
 * set. Equal stretches have equal placements. Immutable.
 */
public final class Lattice {
    private final int[] rows;
    private final int[] columns;
    private final int[] squares;
    private final int from;
    private final int to;

    /** The open squares are a bit for each column of each row. The arrays must not be changed later. */
    public Lattice(int[] rows, int[] columns, int[] squares) {
        this(rows, columns, squares, 0, rows.length * columns.length);
    }

    private Lattice(int[] rows, int[] columns, int[] squares, int from, int to) {
        this.rows = rows;
        this.columns = columns;
        this.squares = squares;
        this.from = from;
        this.to = to;
    }

    /**
     * The open squares of the lattice whose first row and column are those of the board. An empty board opens even those
     * past its edge, to which shapes may slide.
     */
    public static int[] squaresOf(Board board, int firstRow, int firstColumn) {
        int[] squares = new int[Plan.MAX_N / 2 + 1];
        Arrays.fill(squares, board.isEmpty() ? -1 : 0);
        for (int row = Math.floorMod(firstRow, 2); row < board.size(); row += 2) {
            for (int column = Math.floorMod(firstColumn, 2); column < board.size(); column += 2) {
                squares[(row - firstRow) / 2] |=
                        ((board.openSquares(row) >>> column) & 1) << ((column - firstColumn) / 2);
            }
        }
        return squares;
    }

    /** The caller must not change them. */
    int[] squares() {
        return squares;
    }

    public int keys() {
        return to - from;
    }

    /** So many keys from the first one named, or as many as there are. */
    public Lattice stretch(int first, int keys) {
        return new Lattice(rows, columns, squares, from + first, Math.min(to, from + first + keys));
    }

    public int rowsOf(int key) {
        return rows[(from + key) / columns.length];
    }

    public int columnsOf(int key) {
        return columns[(from + key) % columns.length];
    }

    public int queens() {
        return Integer.bitCount(rows[0]);
    }

    /** About the mean for a key, as two queens share a line with a chance of about 1.6 / side. */
    public double placementsPerKey(int side) {
        int queens = queens();
        double orders = 1;
        for (int i = 2; i <= queens; i++) {
            orders *= i;
        }
        return orders * Math.exp(-0.8 * queens * (queens - 1) / side);
    }

    @Override
    public int hashCode() {
        return ((Arrays.hashCode(rows) * 0x9E3779B1 + Arrays.hashCode(columns)) * 31 + from) * 31 + to;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Lattice that
                && from == that.from
                && to == that.to
                && Arrays.equals(rows, that.rows)
                && Arrays.equals(columns, that.columns)
                && Arrays.equals(squares, that.squares);
    }
}
