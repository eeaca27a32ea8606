package org.nqueens.model;

/** Which subtotals a count finds beside its total. Each is the number of solutions that have a queen on one square. */
public enum Breakdown {
    /** The total alone, which is the fastest. */
    NONE,

    /** Each square of the first row. */
    FIRST_COLUMN,

    /** Every square. */
    SQUARE
}
