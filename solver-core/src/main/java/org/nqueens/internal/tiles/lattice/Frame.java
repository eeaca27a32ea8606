package org.nqueens.internal.tiles.lattice;

/**
 * The two lines through each square of a lattice, as bits of a long. The longer a line, the higher its bit.
 *
 * <p>One square frame serves both colours. The tree's lattice fills it, and the probes' lattice lies between, half a
 * step up and to the left, with one more row and column. The corners of that each have one line outside the frame,
 * which no other square shares, so it needs no bit. Immutable.
 */
public final class Frame {
    /** No placement has this bit, as a frame has at most 62 lines. It stands for those outside. */
    public static final int NO_LINE = 0;

    private final int width;
    private final int lineCount;
    private final int[] diagonals;
    private final int[] antiDiagonals;

    private Frame(int side, int outset) {
        width = side + outset;
        lineCount = 2 * (2 * side - 1);
        diagonals = new int[width * width];
        antiDiagonals = new int[width * width];
        for (int row = 0; row < width; row++) {
            for (int column = 0; column < width; column++) {
                diagonals[row * width + column] = bit(side, column - row, 0);
                antiDiagonals[row * width + column] = bit(side, column + row - outset - (side - 1), 1);
            }
        }
    }

    public static Frame ofTree(int side) {
        return new Frame(side, 0);
    }

    public static Frame ofProbes(int side) {
        return new Frame(side, 1);
    }

    private static int bit(int side, int fromMiddle, int direction) {
        int rank = 2 * (2 * Math.abs(fromMiddle) - (fromMiddle < 0 ? 1 : 0)) + direction;
        return Math.abs(fromMiddle) < side ? Long.SIZE - 1 - rank : NO_LINE;
    }

    /** How many rows, and how many columns. */
    public int width() {
        return width;
    }

    /** How many of the highest bits are lines. */
    public int lineCount() {
        return lineCount;
    }

    public int diagonal(int row, int column) {
        return diagonals[row * width + column];
    }

    public int antiDiagonal(int row, int column) {
        return antiDiagonals[row * width + column];
    }

    public long lines(int row, int column) {
        return (1L << diagonal(row, column) | 1L << antiDiagonal(row, column)) & ~(1L << NO_LINE);
    }
}
