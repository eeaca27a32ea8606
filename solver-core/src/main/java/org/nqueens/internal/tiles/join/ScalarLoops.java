package org.nqueens.internal.tiles.join;

import static org.nqueens.internal.tiles.join.Layout.GROUP;

/** The loops in plain Java, for planes of one word. */
final class ScalarLoops implements Loops {
    private static final Layout LAYOUT = new Layout(1);
    private static final int SQUARES = LAYOUT.squaresAt(0);
    private static final int TABLES = LAYOUT.tableAt(0);
    private static final int TABLE = LAYOUT.tableAt(1) - TABLES;
    private static final int PAIR = Probe.entryMask(2, 0, 1);
    private static final int COUNTERS = LAYOUT.countersAt(0);
    private static final int HITS = LAYOUT.hitsAt();

    @Override
    public Layout layout() {
        return LAYOUT;
    }

    @Override
    public void findSquares(long[] scratch, int into, int columns, long[] planes, int block, int[] lines, int row) {
        for (int rest = columns; rest != 0; rest &= rest - 1) {
            int column = Integer.numberOfTrailingZeros(rest);
            scratch[into + column] =
                    planes[block + lines[row + 2 * column]] & planes[block + lines[row + 2 * column + 1]];
        }
    }

    @Override
    public void fillTable(long[] scratch, int table, int firstColumns, int secondColumns) {
        for (int seconds = secondColumns; seconds != 0; seconds &= seconds - 1) {
            int second = Integer.numberOfTrailingZeros(seconds);
            long free = scratch[SQUARES + Probe.COLUMNS + second];
            for (int firsts = firstColumns; firsts != 0; firsts &= firsts - 1) {
                int first = Integer.numberOfTrailingZeros(firsts);
                scratch[table + second * Probe.COLUMNS + first] = scratch[SQUARES + first] & free;
            }
        }
    }

    @Override
    public int probe(long[] probes, int from, int to, int queens, boolean counting, long[] scratch, int[] slots) {
        int listed = 0;
        for (int i = from; i < to; i++) {
            long probe = probes[i];
            long hit = scratch[entry(probe, 0, PAIR)] & scratch[entry(probe, 1, PAIR)] & scratch[entry(probe, 2, PAIR)];
            for (int table = Probe.LEAST_TABLES; 2 * table < queens; table++) {
                hit &= scratch[entry(probe, table, Probe.entryMask(queens, table, 1))];
            }
            int slot = Probe.slot(probe);
            listed = list(counting ? add(hit, scratch, COUNTERS + 2 * slot) : hit, slot, scratch, slots, listed);
        }
        return listed;
    }

    private static int entry(long probe, int table, int mask) {
        return TABLES + table * TABLE + Probe.entry(probe, table, 1, mask);
    }

    @Override
    public int count(long[] scratch, int counters, int[] slots, int listed) {
        int left = 0;
        for (int i = 0; i < listed; i++) {
            left = list(add(scratch[HITS + i], scratch, counters + 2 * slots[i]), slots[i], scratch, slots, left);
        }
        return left;
    }

    /** Adds one to the two-bit counter of each lane, and returns those that overflow. */
    private static long add(long lanes, long[] scratch, int counter) {
        long carry = scratch[counter] & lanes;
        long overflow = scratch[counter + 1] & carry;
        scratch[counter] ^= lanes;
        scratch[counter + 1] ^= carry;
        return overflow;
    }

    private static int list(long lanes, int slot, long[] scratch, int[] slots, int listed) {
        scratch[HITS + listed] = lanes;
        slots[listed] = slot;
        return listed + isAny(lanes);
    }

    /** 1 or 0, without a branch to mispredict. */
    static int isAny(long lanes) {
        return (int) ((lanes | -lanes) >>> 63);
    }

    @Override
    public void transpose(long[] planes, int at) {
        long low = 0xFFFFFFFFL;
        for (int half = Long.SIZE / 2; half > 0; half >>= 1, low ^= low << half) {
            for (int row = 0; row < Long.SIZE; row = (row + half + 1) & ~half) {
                long swapped = ((planes[at + row] >>> half) ^ planes[at + row + half]) & low;
                planes[at + row] ^= swapped << half;
                planes[at + row + half] ^= swapped;
            }
        }
    }

    @Override
    public boolean addRows(
            long[] scratch,
            int counters,
            int part,
            int from,
            int to,
            int shift,
            char[] keys,
            int block,
            byte[] cells,
            int firstCell) {
        int words = counters + part / 4 * Long.SIZE;
        long seen = 0;
        for (int lane = from; lane != to; lane++) {
            int cell = firstCell + keys[block + lane] * GROUP + part * Long.BYTES;
            long counts = (scratch[words + lane] >>> (part % 4 * 2)) & Cells.LOW_PAIRS;
            long sums = (long) Cells.EIGHT.get(cells, cell) + (counts << shift);
            Cells.EIGHT.set(cells, cell, sums);
            seen |= sums;
        }
        return (seen & Cells.HIGH_BITS) != 0;
    }

    @Override
    public void addCells(byte[] cells, int from, int length, long[] sums, int at) {
        for (int i = 0; i < length; i++) {
            sums[at + i] += cells[from + i];
        }
    }
}
