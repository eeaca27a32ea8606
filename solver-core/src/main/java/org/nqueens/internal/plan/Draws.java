package org.nqueens.internal.plan;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.LongFunction;
import java.util.random.RandomGenerator;

/** Ranks that were drawn uniformly from all units of a plan, in the order of units and ranks, and a solution for each. */
public final class Draws {
    private final int n;
    private final long[] ranks;

    /** Where each unit's ranks start, and where the last one's end. */
    private final int[] starts;

    private final byte[] columns;

    /** At least one of the units' values must be above 0. */
    public Draws(int n, long[] values, int count, RandomGenerator random, Meter meter) {
        this.n = n;
        this.ranks = new long[count];
        this.starts = new int[values.length + 1];
        this.columns = new byte[count * n];
        BigInteger[] ends = new BigInteger[values.length];
        Arrays.setAll(ends, unit -> BigInteger.valueOf(values[unit]).add(unit == 0 ? BigInteger.ZERO : ends[unit - 1]));
        for (int draw = 0; draw < count; draw++) {
            meter.pollAt(draw);
            starts[1 + firstAbove(below(ends[ends.length - 1], random), ends)]++;
        }
        for (int unit = 0; unit < values.length; unit++) {
            starts[unit + 1] += starts[unit];
            for (int draw = starts[unit]; draw < starts[unit + 1]; draw++) {
                meter.pollAt(draw);
                ranks[draw] = random.nextLong(values[unit]);
            }
            Arrays.sort(ranks, starts[unit], starts[unit + 1]);
        }
    }

    /** What so many draws take, from a plan of so many units. */
    public static long bytesOf(int n, int count, int units) {
        return (long) count * (n + Long.BYTES) + 80L * units;
    }

    private static BigInteger below(BigInteger bound, RandomGenerator random) {
        byte[] bytes = new byte[(bound.bitLength() + Byte.SIZE - 1) / Byte.SIZE];
        while (true) {
            random.nextBytes(bytes);
            BigInteger drawn = new BigInteger(1, bytes).shiftRight(bytes.length * Byte.SIZE - bound.bitLength());
            if (drawn.compareTo(bound) < 0) {
                return drawn;
            }
        }
    }

    /** Units without solutions make equal ends, among which the library's search would pick any. */
    private static int firstAbove(BigInteger number, BigInteger[] ends) {
        int low = 0;
        for (int high = ends.length - 1; low < high; ) {
            int middle = (low + high) >>> 1;
            if (ends[middle].compareTo(number) > 0) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }

    /** Those from which anything was drawn. */
    public BitSet units() {
        BitSet units = new BitSet();
        for (int unit = 0; unit + 1 < starts.length; unit++) {
            units.set(unit, starts[unit] < starts[unit + 1]);
        }
        return units;
    }

    /** The columns of each solution in turn, once all are found. The caller may change them. */
    public byte[] columns() {
        return columns;
    }

    public Walk walk(int unit) {
        return new Walk(starts[unit], starts[unit + 1]);
    }

    /** Goes through a unit's solutions in their order. One thread at a time may use it. */
    public final class Walk {
        private final int end;
        private int next;
        private long passed;

        private Walk(int start, int end) {
            this.next = start;
            this.end = end;
        }

        /** Whether one of the next so many ranks was drawn. */
        public boolean hasDrawIn(long count) {
            return next < end && ranks[next] - passed < count;
        }

        /** Passes so many ranks. Each that was drawn gets its solution from the finder, by its place among them. */
        public void pass(long count, LongFunction<int[]> finder) {
            for (; hasDrawIn(count); next++) {
                int[] found = finder.apply(ranks[next] - passed);
                for (int row = 0; row < n; row++) {
                    columns[next * n + row] = (byte) found[row];
                }
            }
            skip(count);
        }

        /** Passes ranks of which none was drawn. */
        public void skip(long count) {
            passed = Math.addExact(passed, count);
        }

        /** At the end this is the unit's value. */
        public BigInteger passed() {
            return BigInteger.valueOf(passed);
        }
    }
}
