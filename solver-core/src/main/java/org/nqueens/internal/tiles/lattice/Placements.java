package org.nqueens.internal.tiles.lattice;

import java.util.Arrays;

/** A growing list of placements, as a {@link Coding} writes them. It is open to the hot loops. */
public final class Placements {
    public long[] codes = new long[256];
    public int count;

    public void makeRoom(int more) {
        if (codes.length - count < more) {
            int needed = Math.addExact(count, more);
            codes = Arrays.copyOf(codes, Math.addExact(needed, needed / 2));
        }
    }
}
