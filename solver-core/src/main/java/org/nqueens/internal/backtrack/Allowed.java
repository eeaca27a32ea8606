package org.nqueens.internal.backtrack;

import java.util.Arrays;

/** The squares that each of the last rows allows, by the number of rows that remain. There are none at 0. */
final class Allowed {
    final int[] squares;

    /** The other squares, once for each lane. A vector loads that sooner than it broadcasts it. */
    final int[] closedLanes;

    Allowed(int mostRows) {
        squares = new int[mostRows + 1];
        closedLanes = new int[squares.length * Batches.MAX_LANES];
        set(0, 0);
    }

    void set(int rows, int allowed) {
        squares[rows] = allowed;
        Arrays.fill(closedLanes, rows * Batches.MAX_LANES, (rows + 1) * Batches.MAX_LANES, ~allowed);
    }
}
