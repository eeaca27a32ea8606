package org.nqueens.internal.tiles.join;

import static org.nqueens.internal.tiles.join.Layout.GROUP;

/** The loops in plain Java, for planes of one word. */
final class ScalarLoops implements Loops {
    private static final Layout LAYOUT = new Layout(1);
    private static final int LINES = LAYOUT.linesAt();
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
    public void copyLines(long[] planes, int block, int firstLine, int[] places, long[] scratch) {
        for (int line = firstLine; line < Long.SIZE; line++) {
            scratch[LINES + places[line]] = planes[block + line];
        }
    }

    @Override
    public void fillTable(long[] scratch, int table, int firstRow, int firstColumns, int secondRow, int secondColumns) {
        for (int seconds = secondColumns; seconds != 0; seconds &= seconds - 1) {
            int second = Integer.numberOfTrailingZeros(seconds);
            long free = square(scratch, secondRow, second);
            int entries = table + second % Probe.COLUMNS * Probe.COLUMNS;
            for (int firsts = firstColumns; firsts != 0; firsts &= firsts - 1) {
                int first = Integer.numberOfTrailingZeros(firsts);
                scratch[entries + first % Probe.COLUMNS] = square(scratch, firstRow, first) & free;
            }
        }
    }

    private static long square(long[] scratch, int row, int column) {
        return scratch[LINES + Layout.DIAGONALS + column - row] & scratch[LINES + Layout.ANTI_DIAGONALS + column + row];
    }

    @Override
    public int probe(
            long[] probes, int from, int to, int queens, long[] scratch, long[] labels, int waiting, long label) {
        boolean counting = (label & Visits.LEVEL) != 0;
        int listed = waiting;
        for (int i = from; i < to; i++) {
            long probe = probes[i];
            long hit = scratch[entry(probe, 0, PAIR)] & scratch[entry(probe, 1, PAIR)] & scratch[entry(probe, 2, PAIR)];
            for (int table = Probe.LEAST_TABLES; 2 * table < queens; table++) {
                hit &= scratch[entry(probe, table, Probe.entryMask(queens, table, 1))];
            }
            int slot = Probe.slot(probe);
            listed = list(
                    counting ? add(hit, scratch, COUNTERS + 2 * slot) : hit, label + slot, scratch, labels, listed);
        }
        return listed;
    }

    private static int entry(long probe, int table, int mask) {
        return TABLES + table * TABLE + Probe.entry(probe, table, 1, mask);
    }

    @Override
    public int count(long[] scratch, int counters, long[] labels, int from, int to) {
        int left = from;
        for (int i = from; i < to; i++) {
            long overflow = add(scratch[HITS + i], scratch, counters + 2 * Probe.slot(labels[i]));
            left = list(overflow, labels[i] + Visits.LEVEL, scratch, labels, left);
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

    private static int list(long lanes, long label, long[] scratch, long[] labels, int listed) {
        scratch[HITS + listed] = lanes;
        labels[listed] = label;
        return listed + Layout.isAny(lanes);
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
            long[] scratch, int level, int from, int to, char[] keys, int block, byte[] cells, int firstCell) {
        int counters = LAYOUT.countersAt(level);
        long seen = 0;
        for (int lane = from; lane != to; lane++) {
            int cell = firstCell + keys[block + lane] * GROUP;
            seen |= addHalfRow(scratch[counters + lane], 2 * level, cells, cell)
                    | addHalfRow(scratch[counters + Long.SIZE + lane], 2 * level, cells, cell + GROUP / 2);
        }
        return (seen & Cells.HIGH_BITS) != 0;
    }

    private static long addHalfRow(long counts, int shift, byte[] cells, int cell) {
        long seen = 0;
        for (int i = 0; i < GROUP / 2; i += Long.BYTES) {
            long sums = (long) Cells.EIGHT.get(cells, cell + i) + (((counts >>> (i / 4)) & Cells.LOW_PAIRS) << shift);
            Cells.EIGHT.set(cells, cell + i, sums);
            seen |= sums;
        }
        return seen;
    }

    @Override
    public void addCells(byte[] cells, int from, int length, long[] sums, int at, int shift) {
        add(cells, from, length, sums, at, shift);
    }

    static void add(byte[] cells, int from, int length, long[] sums, int at, int shift) {
        for (int i = 0; i < length; i++) {
            sums[at + i] += (long) cells[from + i] << shift;
        }
    }
}
