package org.nqueens.internal.tiles;

/** A batch of a panel's quads, each with the lanes that it may still hit. */
final class Quads {
    static final int BATCH = 256;
    static final int CAPACITY = BATCH + SparsePanel.MAX_RUN_QUADS;

    /** The offset of a quad's record in the low half, and of its block in {@link #lanes} in the high half. */
    final long[] entries = new long[CAPACITY];

    long[] lanes;
    int count;

    Quads(long[] lanes) {
        this.lanes = lanes;
    }
}
