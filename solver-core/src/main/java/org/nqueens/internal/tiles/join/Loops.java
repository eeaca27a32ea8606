package org.nqueens.internal.tiles.join;

/** The inner loops of the join. They have no state, and work on the arrays that a {@link Layout} describes. */
public interface Loops {
    Layout layout();

    /** Copies the planes of a block's lines, from the first one up, each to its place among the layout's lines. */
    void copyLines(long[] planes, int block, int firstLine, int[] places, long[] scratch);

    /** Fills a table's entry for each pair of the two rows' columns: the lanes that leave both squares free. */
    void fillTable(long[] scratch, int table, int firstRow, int firstColumns, int secondRow, int secondColumns);

    /**
     * Finds the lanes that each probe hits, and lists those that are not none. If the label has level 1, it adds them to
     * the first level of counters, and lists what overflows those instead.
     *
     * @param waiting the length of the list so far
     * @param label the {@link Visits label} for slot 0
     * @return the new length of the list
     */
    int probe(long[] probes, int from, int to, int queens, long[] scratch, long[] labels, int waiting, long label);

    /** Adds the end of the list to the counters at an index, leaves there what overflows, and returns the new length. */
    int count(long[] scratch, int counters, long[] labels, int from, int to);

    /** Transposes the squares of 64 by 64 bits that 64 planes make, one for each word of a plane. */
    void transpose(long[] planes, int at);

    /**
     * Adds a level's transposed counters, at their weight, to the row of each lane's key.
     *
     * @param block where the keys of the block's lanes start
     * @param firstCell where the row of key 0 starts
     * @return whether a cell has reached 128
     */
    boolean addRows(long[] scratch, int level, int from, int to, char[] keys, int block, byte[] cells, int firstCell);

    /** Adds cells, shifted left, to sums. */
    void addCells(byte[] cells, int from, int length, long[] sums, int at, int shift);
}
