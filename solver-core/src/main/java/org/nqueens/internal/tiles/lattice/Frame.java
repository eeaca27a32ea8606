package org.nqueens.internal.tiles.lattice;

/**
 * The two lines through each square of a lattice, as bits of a long. The longer a line, the higher its bit.
 *
 * <p>One square frame serves both colours. The tree's lattice fills it, and the probes' lattice lies between, half a
 * step up and to the left, with one more row and column. The corners of that each have one line outside the frame,
 * which no other square shares, so it needs no bit.
 *
 * @param width how many rows, and how many columns
 */
public record Frame(int side, int width) {
    /** No placement has this bit, as a frame has at most 62 lines. It stands for those outside. */
    private static final int NO_LINE = 0;

    static final long SPARE_BIT = 1L << NO_LINE;

    public static Frame ofTree(int side) {
        return new Frame(side, side);
    }

    public static Frame ofProbes(int side) {
        return new Frame(side, side + 1);
    }

    private int bit(int fromMiddle, int direction) {
        int rank = 2 * (2 * Math.abs(fromMiddle) - (fromMiddle < 0 ? 1 : 0)) + direction;
        return Math.abs(fromMiddle) < side ? Long.SIZE - 1 - rank : NO_LINE;
    }

    /** How many of the highest bits are lines. */
    public int lineCount() {
        return 2 * (2 * side - 1);
    }

    public int diagonal(int row, int column) {
        return bit(column - row, 0);
    }

    public int antiDiagonal(int row, int column) {
        return bit(column + row - (width - 1), 1);
    }

    public long lines(int row, int column) {
        return (1L << diagonal(row, column) | 1L << antiDiagonal(row, column)) & ~SPARE_BIT;
    }
}
