package org.nqueens.internal.tiles;

import java.util.Arrays;
import org.nqueens.internal.plan.Meter;

/**
 * A buffer of placements on one lattice, and the backtracking that fills it. A placement is its key's number and a
 * long with its diagonals in the high half and its anti-diagonals in the low half, both by rank.
 */
final class Placements {
    interface Consumer {
        /** Receives a lattice's placements, a bufferful at a time, numbered from 0. */
        void accept(Placements found, int number, boolean isLast);
    }

    private static final int ROWS_BETWEEN_POLLS = 7;

    private final Diagonals diagonals;
    private final int capacity;
    long[] lines = new long[0];
    char[] keys = new char[0];
    int count;

    private long[] spareLines = new long[0];
    private char[] spareKeys = new char[0];

    Placements(Diagonals diagonals, int capacity) {
        this.diagonals = diagonals;
        this.capacity = capacity;
    }

    /**
     * Finds every placement, in order of key, and hands the buffer over whenever it is full and at the end. The
     * consumer may use it for another lattice once it has read it.
     */
    void find(Lattice lattice, Meter meter, Consumer consumer) {
        Search search = new Search(meter, consumer);
        count = 0;
        int[] columnSets = lattice.columns().masks();
        for (int rows : lattice.rows().masks()) {
            meter.poll();
            for (int columns : columnSets) {
                search.place(rows, columns, 0, 0);
                search.key++;
            }
        }
        consumer.accept(this, search.handedOver, true);
    }

    private final class Search {
        private final Meter meter;
        private final Consumer consumer;
        private final int middle = diagonals.middle();
        private char key;
        private int handedOver;

        Search(Meter meter, Consumer consumer) {
            this.meter = meter;
            this.consumer = consumer;
        }

        void place(int rows, int columns, int down, int up) {
            if (rows == 0) {
                add(down, up);
                return;
            }
            if (Integer.bitCount(rows) >= ROWS_BETWEEN_POLLS) {
                meter.poll();
            }
            int row = Integer.numberOfTrailingZeros(rows);
            for (int todo = columns & ~(down >>> (middle - row) | up >>> row); todo != 0; todo &= todo - 1) {
                int queen = Integer.lowestOneBit(todo);
                place(rows & (rows - 1), columns ^ queen, down | queen << (middle - row), up | queen << row);
            }
        }

        private void add(int down, int up) {
            if (count == lines.length) {
                makeRoom();
            }
            lines[count] = (long) diagonals.ranked(down) << Integer.SIZE | diagonals.ranked(up);
            keys[count++] = key;
        }

        private void makeRoom() {
            if (count < capacity) {
                int length = Math.min(capacity, Math.max(1024, 2 * count));
                lines = Arrays.copyOf(lines, length);
                keys = Arrays.copyOf(keys, length);
            } else {
                consumer.accept(Placements.this, handedOver++, false);
                count = 0;
            }
        }
    }

    int diagonals(int placement) {
        return (int) (lines[placement] >>> Integer.SIZE);
    }

    /** A stable counting sort on a field of the lines. */
    void sortBy(int lowestBit, int bits, Meter meter) {
        meter.poll();
        if (spareLines.length < lines.length) {
            spareLines = new long[lines.length];
            spareKeys = new char[lines.length];
        }
        long[] fromLines = lines;
        char[] fromKeys = keys;
        long[] toLines = spareLines;
        char[] toKeys = spareKeys;
        int mask = (1 << bits) - 1;
        int[] next = new int[mask + 2];
        for (int i = 0; i < count; i++) {
            next[((int) (fromLines[i] >>> lowestBit) & mask) + 1]++;
        }
        for (int field = 0; field <= mask; field++) {
            next[field + 1] += next[field];
        }
        for (int i = 0; i < count; i++) {
            int at = next[(int) (fromLines[i] >>> lowestBit) & mask]++;
            toLines[at] = fromLines[i];
            toKeys[at] = fromKeys[i];
        }
        lines = toLines;
        keys = toKeys;
        spareLines = fromLines;
        spareKeys = fromKeys;
    }
}
