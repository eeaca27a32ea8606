package org.nqueens.internal.tiles;

/** The dense loops in plain Java. */
final class ScalarDenseLoops implements DenseLoops {
    @Override
    public void loadLines(long[] table, long[] planes, int block, int[] planeOfLine) {
        for (int line = 0; line < Long.SIZE; line++) {
            table[line] = planes[block + planeOfLine[line]];
        }
    }

    @Override
    public void runSteps(long[] table, int[] steps) {
        for (int i = 0; i < steps.length / 2; i++) {
            table[SetProgram.FIRST_STEP + i] = table[steps[2 * i]] & table[steps[2 * i + 1]];
        }
    }

    @Override
    public void countHits(long[] table, int[] probes, int[] segments, int from, int to, long[] counters) {
        for (int segment = from, i = segments[2 * from]; segment < to; segment++) {
            long ones = 0;
            long twos = 0;
            long fours = 0;
            long eights = 0;
            long sixteens = 0;
            for (int end = segments[2 * segment + 2]; i != end; i += 2 * DensePanel.QUAD) {
                // Carry-save addition: three full adders take in four hits, and one carry moves on.
                long a = table[probes[i]] & table[probes[i + 1]];
                long b = table[probes[i + 2]] & table[probes[i + 3]];
                long firstTwos = Bits.carry(a, b, ones);
                ones ^= a ^ b;
                long c = table[probes[i + 4]] & table[probes[i + 5]];
                long d = table[probes[i + 6]] & table[probes[i + 7]];
                long secondTwos = Bits.carry(c, d, ones);
                ones ^= c ^ d;
                long toFours = Bits.carry(firstTwos, secondTwos, twos);
                twos ^= firstTwos ^ secondTwos;
                long toEights = toFours & fours;
                fours ^= toFours;
                sixteens |= toEights & eights;
                eights ^= toEights;
            }
            int at = (segment - from) * COUNTER_BITS;
            counters[at] = ones;
            counters[at + 1] = twos;
            counters[at + 2] = fours;
            counters[at + 3] = eights;
            counters[at + 4] = sixteens;
        }
    }

    @Override
    public void sumCounters(long[] counters, int[] segments, int from, int to, long[] sums) {
        for (int segment = from; segment < to; segment++) {
            long bytes = 0;
            for (int bit = 0; bit < COUNTER_BITS; bit++) {
                bytes += bitsPerByte(counters[(segment - from) * COUNTER_BITS + bit]) << bit;
            }
            int row = segments[2 * segment + 1];
            sums[row] += bytes & Bits.EVEN_BYTES;
            sums[row + 1] += (bytes >>> Byte.SIZE) & Bits.EVEN_BYTES;
        }
    }

    private static long bitsPerByte(long bits) {
        long pairs = bits - ((bits >>> 1) & Bits.EVEN_BITS);
        long nibbles = (pairs & Bits.EVEN_PAIRS) + ((pairs >>> 2) & Bits.EVEN_PAIRS);
        return (nibbles + (nibbles >>> 4)) & Bits.EVEN_NIBBLES;
    }
}
