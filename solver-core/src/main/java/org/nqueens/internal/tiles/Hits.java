package org.nqueens.internal.tiles;

/** The last step of a sparse join: probes quads against a block of lanes, and brings the hits into the tally. */
interface Hits {
    /** Begins a join, given the key of each lane of the sliced panel. */
    void start(Method method, Colour colour, char[] laneKeys);

    void startBlock(int firstLane);

    /** Probes quads, given the block's tables of anti-diagonals and the probing panel's records. */
    void add(long[] tables, char[] records, Quads quads);

    default void endBlock() {}

    default void end() {}
}
