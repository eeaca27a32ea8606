package org.nqueens.internal.tiles.lattice;

import java.util.Arrays;

/** A growing list of placements, as a {@link Coding} writes them. It is open to the hot loops. */
public final class Placements {
    public long[] codes = new long[256];
    public int count;
    private final int expectedMost;

    public Placements(int expectedMost) {
        this.expectedMost = expectedMost;
    }

    /** Growing holds two arrays at once, so the last step starts from a quarter of the most. */
    public void makeRoom(int more) {
        if (codes.length - count < more) {
            int needed = Math.addExact(count, more);
            int wanted = needed > expectedMost / 4 ? expectedMost : Math.min(2 * needed, expectedMost / 4);
            codes = Arrays.copyOf(codes, Math.max(needed, wanted) + Math.max(needed, wanted) / 16);
        }
    }
}
