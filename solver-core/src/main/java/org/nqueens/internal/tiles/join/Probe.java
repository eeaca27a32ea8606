package org.nqueens.internal.tiles.join;

import org.nqueens.internal.tiles.lattice.Coding;

/**
 * How a placement of the probes' lattice is written in a long. From the lowest bit up it has the <em>slot</em> of its
 * key's counters, then four bits for the column of each queen, and in what is left its longest lines. Trees split on
 * those lines alone, and tables are looked up by the columns of two queens.
 */
final class Probe {
    /** Only N = 31 and 32 have a seventeenth column, and no key has both that and the first, so they share a number. */
    static final int COLUMNS = 16;

    /** No colour with more queens on a lattice has a placement, on any board. */
    static final int MOST_QUEENS = 12;

    static final int LEAST_TABLES = 3;

    private static final int COLUMN_BITS = 4;
    private static final int SLOT_BITS = 6;

    static final Coding CODING = (queen, queens, column, lines) ->
            (lines & linesKept(queens)) | (long) (column % COLUMNS) << (SLOT_BITS + queen * COLUMN_BITS);

    private Probe() {}

    /** The queens that pad a probe to the least tables are in column 0. */
    static long linesKept(int queens) {
        return -1L << (SLOT_BITS + Math.max(2 * LEAST_TABLES, queens) * COLUMN_BITS);
    }

    static int tables(int queens) {
        return Math.max(LEAST_TABLES, (queens + 1) / 2);
    }

    /** Where the probe's entry lies in a table whose entries have so many words. */
    static int entry(long probe, int table, int words, int mask) {
        // Rotating an int takes one instruction, where shifting a long and narrowing it takes three.
        int skipped = table < LEAST_TABLES ? 0 : SLOT_BITS + LEAST_TABLES * 2 * COLUMN_BITS;
        int shift = SLOT_BITS + table * 2 * COLUMN_BITS - skipped - Integer.numberOfTrailingZeros(words);
        return Integer.rotateRight((int) (probe >>> skipped), shift) & mask;
    }

    /** The bits of an {@link #entry}. After an odd queen come lines, not another column. */
    static int entryMask(int queens, int table, int words) {
        return ((queens == 2 * table + 1 ? COLUMNS : COLUMNS * COLUMNS) - 1) * words;
    }

    static int slot(long probe) {
        return (int) probe & ((1 << SLOT_BITS) - 1);
    }

    /** Orders a group's counters such that, once transposed, one shift and mask yields the bytes of eight keys. */
    static int slotOf(int key) {
        return (key & 32) | (key & 7) << 2 | ((key >> 3) & 3);
    }

    static int keyOf(int slot) {
        return (slot & 32) | (slot & 3) << 3 | ((slot >> 2) & 7);
    }
}
