package org.nqueens.internal.tiles;

/** The {@link Loops} of {@link DenseJoin}. */
interface DenseLoops {
    int COUNTER_BITS = 5;

    /** Copies a block's planes into the first rows of a {@link SetProgram}'s table. */
    void loadLines(long[] table, long[] planes, int block, int[] planeOfLine);

    /** Runs the steps of a {@link SetProgram}. */
    void runSteps(long[] table, int[] steps);

    /** For some segments of a {@link DensePanel}, counts every lane's hits: a block for each bit of the counts. */
    void countHits(long[] table, int[] probes, int[] segments, int from, int to, long[] counters);

    /** Adds the counts of each byte of lanes to its row's 16-bit sums: a block for even bytes, then one for odd. */
    void sumCounters(long[] counters, int[] segments, int from, int to, long[] sums);
}
