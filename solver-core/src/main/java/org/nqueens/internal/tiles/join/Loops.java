package org.nqueens.internal.tiles.join;

/** The inner loops of the join. They have no state, and work on the arrays that a {@link Layout} describes. */
public interface Loops {
    Layout layout();

    /**
     * Sets the plane of each of a row's squares: the lanes that leave both its lines free.
     *
     * @param into where the plane of column 0 goes
     * @param lines where the planes of each square's two lines lie in a block, from {@code row} on
     */
    void findSquares(long[] scratch, int into, int columns, long[] planes, int block, int[] lines, int row);

    /** Fills a table's entry for each pair of columns, from the planes of the first row's squares and the second's. */
    void fillTable(long[] scratch, int table, int firstColumns, int secondColumns);

    /**
     * Finds the lanes that each probe hits, and lists those that are not none, with their slots. If {@code counting},
     * it adds them to the first level of counters, and lists what overflows those instead.
     *
     * @return the length of the list
     */
    int probe(long[] probes, int from, int to, int queens, boolean counting, long[] scratch, int[] slots);

    /** Adds the list to the counters at an index, leaves in it what overflows them, and returns its new length. */
    int count(long[] scratch, int counters, int[] slots, int listed);

    /** Transposes the squares of 64 by 64 bits that 64 planes make, one for each word of a plane. */
    void transpose(long[] planes, int at);

    /**
     * Adds one part of the transposed counters, shifted left, to the row of each lane's key. A part is as many cells as
     * a plane has bytes.
     *
     * @param block where the keys of the block's lanes start
     * @param firstCell where the row of key 0 starts
     * @return whether a cell has reached 128
     */
    boolean addRows(
            long[] scratch,
            int counters,
            int part,
            int from,
            int to,
            int shift,
            char[] keys,
            int block,
            byte[] cells,
            int firstCell);

    /** Adds cells to sums. Both arrays must go on for {@link Cells#OVERRUN} more, which stay as they are. */
    void addCells(byte[] cells, int from, int length, long[] sums, int at);
}
