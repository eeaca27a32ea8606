package org.nqueens.internal.tiles.lattice;

/** How a placement is written down as a long: the union of a code for each of its queens. */
public interface Coding {
    /** A placement's lines, and nothing else. */
    Coding LINES = (queen, queens, column, lines) -> lines;

    /** The code of a queen, which is numbered from 0 by its row among all the placement's queens. */
    long of(int queen, int queens, int column, long lines);
}
