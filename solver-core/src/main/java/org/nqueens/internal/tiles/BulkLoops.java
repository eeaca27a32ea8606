package org.nqueens.internal.tiles;

/**
 * The {@link Loops} of {@link BulkHits}. Numbers are sliced: a block for each bit, lowest first. Those that add
 * list the blocks that carry out of the highest bit, each with its key, and return how many.
 */
interface BulkLoops {
    int MAX_COUNTER_BITS = 3;
    int CELL_BITS = 8;

    /** Probes {@link Quads}, and adds each placement's hits to its key's counters of two or three bits. */
    int countHits(
            long[] tables, char[] records, Quads quads, long[] counters, int bits, long[] carries, int[] carryKeys);

    /** Transposes squares of 64 rows, each word of a block on its own. */
    void transpose(long[] squares, int count);

    /** Adds each lane's row of the squares to the cells at {@code laneCells[lane]}. A carry's key is its lane. */
    int addRows(long[] squares, int[] laneCells, int lanes, long[] cells, long[] carries, int[] carryKeys);

    /** Turns a block of cells into bytes in place: bit 8 b + r of a word's cells becomes byte b of that word in row r. */
    void unslice(long[] cells, int at);
}
