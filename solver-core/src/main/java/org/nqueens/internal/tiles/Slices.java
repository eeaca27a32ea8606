package org.nqueens.internal.tiles;

/**
 * Placements turned on their side, one to a lane. A block of lanes has a plane for each bit of a placement, with the
 * lanes that avoid that line. ANDing the planes of a set gives the lanes that avoid the whole set. Immutable.
 */
final class Slices {
    /** What an unused lane holds: it avoids nothing. */
    static final long UNUSED = -1;

    /** Block by block, then plane by plane, then word by word. */
    final long[] planes;

    /** Takes over an array of placements that fills whole blocks. */
    Slices(long[] lanes, int words) {
        planes = lanes;
        long[] block = new long[words * Long.SIZE];
        for (int first = 0; first < lanes.length; first += block.length) {
            System.arraycopy(lanes, first, block, 0, block.length);
            for (int word = 0; word < words; word++) {
                Bits.transpose(block, word * Long.SIZE, Long.SIZE, Bits.EVEN_INTS);
                for (int line = 0; line < Long.SIZE; line++) {
                    planes[first + line * words + word] = ~block[word * Long.SIZE + line];
                }
            }
        }
    }

    /** Unused ones included. A block's planes start at the number of its first lane. */
    int lanes() {
        return planes.length;
    }

    long bytes() {
        return (long) Long.BYTES * planes.length;
    }
}
