package org.nqueens.internal.tiles;

/**
 * Numbers the diagonals of a lattice, in either direction, by rank: the longer the diagonal, the higher. Long ones
 * decide most conflicts, so sorting by rank brings together placements that conflict with the same others.
 */
final class Diagonals {
    /** The rank of a diagonal that lies off the board. No placement has it, so its plane holds all used lanes. */
    static final int NONE = Integer.SIZE - 1;

    private final int count;
    private final int[] rankOf;
    private final int[] withRank;
    private final int[] rankedBytes = new int[4 << Byte.SIZE];

    private final int[][] planes = new int[9][];

    Diagonals(int n, int words) {
        int middle = (n + 1) / 2 - 1;
        count = 2 * middle + 1;
        rankOf = new int[count];
        withRank = new int[count];
        for (int diagonal = 0; diagonal < count; diagonal++) {
            int rank = count - 1 - (2 * Math.abs(diagonal - middle) - (diagonal < middle ? 1 : 0));
            rankOf[diagonal] = rank;
            withRank[rank] = diagonal;
            for (int value = 0; value < 1 << Byte.SIZE; value++) {
                rankedBytes[((diagonal / 8) << Byte.SIZE) + value] |= ((value >> (diagonal % 8)) & 1) << rank;
            }
        }
        for (int shifts = 0; shifts < planes.length; shifts++) {
            planes[shifts] = new int[Long.SIZE];
            for (int rank = 0; rank < Integer.SIZE; rank++) {
                planes[shifts][rank] = words * shifted(rank, shifts % 3 - 1);
                planes[shifts][Integer.SIZE + rank] = words * (Integer.SIZE + shifted(rank, shifts / 3 - 1));
            }
        }
    }

    /** At most 31, at N = 31 and 32. */
    int count() {
        return count;
    }

    /** The number that diagonal j - i = 0 has before ranking. */
    int middle() {
        return count / 2;
    }

    int ranked(int set) {
        return rankedBytes[set & 0xFF]
                | rankedBytes[0x100 + ((set >>> 8) & 0xFF)]
                | rankedBytes[0x200 + ((set >>> 16) & 0xFF)]
                | rankedBytes[0x300 + (set >>> 24)];
    }

    /**
     * For each bit of a placement on a colour's first lattice, where the same line's plane lies in a block of the
     * second lattice's {@link Slices}. The caller must not change it.
     */
    int[] planes(Colour colour) {
        return planes[3 * (colour.diagonalShift() + 1) + colour.antiShift() + 1];
    }

    private int shifted(int rank, int shift) {
        int diagonal = rank < count ? withRank[rank] + shift : -1;
        return diagonal < 0 || diagonal >= count ? NONE : rankOf[diagonal];
    }
}
