package org.nqueens.cli.check;

import java.util.Arrays;
import org.nqueens.model.BadInputException;

/**
 * A set of solutions of one size, packed into an open-addressed table. The 14 million for N = 16 take 256 MB here,
 * where a set of objects would take gigabytes.
 */
final class SolutionSet {
    private static final int MOST_LONGS = 1 << 30;

    private final int bits;
    private final int columnsPerLong;
    private final long[] key;
    private long[] table;
    private int slots = 1024;
    private int size;

    SolutionSet(int n) {
        bits = Math.max(1, Integer.SIZE - Integer.numberOfLeadingZeros(n - 1));
        columnsPerLong = Long.SIZE / bits;
        key = new long[(n + columnsPerLong - 1) / columnsPerLong];
        table = new long[slots * key.length];
    }

    private void encode(int[] columns) {
        // Distinct columns cannot clear all the bits of a first long, so zero marks a free slot.
        Arrays.fill(key, -1);
        for (int row = 0; row < columns.length; row++) {
            key[row / columnsPerLong] ^= (long) columns[row] << (row % columnsPerLong * bits);
        }
    }

    boolean contains(int[] columns) {
        encode(columns);
        return table[slotOf(key, 0)] != 0;
    }

    /** Returns false if the solution was here already. */
    boolean add(int[] columns) {
        encode(columns);
        if (!put(key, 0)) {
            return false;
        }
        if (++size > slots / 4 * 3) {
            grow();
        }
        return true;
    }

    private boolean put(long[] source, int from) {
        int at = slotOf(source, from);
        boolean isNew = table[at] == 0;
        System.arraycopy(source, from, table, at, key.length);
        return isNew;
    }

    /** Where the table has this key, or would put it. */
    private int slotOf(long[] source, int from) {
        int width = key.length;
        long hash = 0;
        for (int i = from; i < from + width; i++) {
            hash = (hash + source[i]) * 0x9E3779B97F4A7C15L;
            hash = (hash ^ hash >>> 32) * 0x9E3779B97F4A7C15L;
        }
        for (int slot = (int) (hash >>> 32); ; slot++) {
            int at = (slot & (slots - 1)) * width;
            if (table[at] == 0 || Arrays.equals(table, at, at + width, source, from, from + width)) {
                return at;
            }
        }
    }

    private void grow() {
        if (table.length > MOST_LONGS / 2) {
            throw new BadInputException("--complete can hold at most " + (size - 1) + " solutions of this size");
        }
        long[] old = table;
        table = new long[2 * old.length];
        slots *= 2;
        for (int at = 0; at < old.length; at += key.length) {
            if (old[at] != 0) {
                put(old, at);
            }
        }
    }
}
