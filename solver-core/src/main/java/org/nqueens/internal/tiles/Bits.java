package org.nqueens.internal.tiles;

/** Masks and steps that the loops share. */
final class Bits {
    static final long EVEN_BITS = 0x5555555555555555L;
    static final long EVEN_PAIRS = 0x3333333333333333L;
    static final long EVEN_NIBBLES = 0x0F0F0F0F0F0F0F0FL;
    static final long EVEN_BYTES = 0x00FF00FF00FF00FFL;
    static final long EVEN_CHARS = 0x0000FFFF0000FFFFL;
    static final long EVEN_INTS = 0x00000000FFFFFFFFL;

    private Bits() {}

    /** The carry of a full adder, in every lane. */
    static long carry(long a, long b, long c) {
        return (a & b) | ((a ^ b) & c);
    }

    /**
     * Transposes every square of bits in {@code side} rows, by swapping ever smaller blocks across its diagonal.
     *
     * @param lowHalves the columns in the lower half of each square
     */
    static void transpose(long[] rows, int at, int side, long lowHalves) {
        long low = lowHalves;
        for (int half = side / 2; half > 0; half >>= 1, low ^= low << half) {
            for (int row = 0; row < side; row = (row + half + 1) & ~half) {
                long swapped = ((rows[at + row] >>> half) ^ rows[at + row + half]) & low;
                rows[at + row] ^= swapped << half;
                rows[at + row + half] ^= swapped;
            }
        }
    }
}
