package org.nqueens.internal.tiles;

import java.util.Arrays;

/**
 * A cell for each key of a piece. The first colour's pairs are counted into the cells. Each pair of the second then
 * adds its cell to the total, which makes the dot product without a second table.
 *
 * <p>Nothing overflows silently. Cells are added to exactly, or hold at most the 720 * 720 pairs of a dense join,
 * and the total is added to exactly.
 */
final class Tally {
    private static final int CARRY = 1 << Byte.SIZE;

    private int[] cells = new int[0];

    /** Single pairs land at random, so they gather in bytes first: four times as many fit the cache. */
    private byte[] pending = new byte[0];

    private boolean anyPending;
    private int keys;
    private boolean weighing;
    private boolean anyPair;
    private long total;

    void start(int keyCount) {
        keys = keyCount;
        if (cells.length < keys) {
            cells = new int[Integer.highestOneBit((keys - 1) | 1) << 1];
            pending = new byte[cells.length];
        }
        Arrays.fill(cells, 0, keys, 0);
        weighing = false;
        anyPair = false;
        total = 0;
    }

    /** Ends the first colour, and returns whether it has any pair. */
    boolean startWeighing() {
        settle();
        weighing = true;
        return anyPair;
    }

    /** Ends the second colour. */
    long total() {
        settle();
        return total;
    }

    /** Adds a pair for every set lane of every hit, and uses the hits up. */
    void addLanes(long[] hits, int[] hitCells, int count, int[] laneCells) {
        anyPending |= count > 0;
        for (int left = count; left > 0; ) {
            left = addLowestLanes(hits, hitCells, left, laneCells);
        }
    }

    /** Takes one lane from every hit and keeps the hits that have more, where a loop over lanes would mispredict. */
    private int addLowestLanes(long[] hits, int[] hitCells, int count, int[] laneCells) {
        byte[] bytes = pending;
        int kept = 0;
        for (int i = 0; i < count; i++) {
            long hit = hits[i];
            int hitCell = hitCells[i];
            int cell = hitCell + laneCells[Long.numberOfTrailingZeros(hit)];
            int before = bytes[cell];
            bytes[cell] = (byte) (before + 1);
            if (before == -1) {
                add(cell, CARRY);
            }
            hit &= hit - 1;
            hits[kept] = hit;
            hitCells[kept] = hitCell;
            kept += (int) ((hit | -hit) >>> 63);
        }
        return kept;
    }

    void add(int cell, int pairs) {
        anyPair = true;
        if (weighing) {
            total = Math.addExact(total, (long) pairs * cells[cell]);
        } else {
            cells[cell] = Math.addExact(cells[cell], pairs);
        }
    }

    /** A cell is a multiple of 256 until now, so a byte more fits; and 2^22 cells * 2^31 * 2^8 fit a long. */
    private void settle() {
        if (!anyPending) {
            return;
        }
        int[] table = cells;
        byte[] bytes = pending;
        if (weighing) {
            long sum = 0;
            for (int cell = 0; cell < keys; cell++) {
                sum += (long) table[cell] * (bytes[cell] & 0xFF);
            }
            total = Math.addExact(total, sum);
        } else {
            for (int cell = 0; cell < keys; cell++) {
                table[cell] += bytes[cell] & 0xFF;
            }
        }
        Arrays.fill(bytes, 0, keys, (byte) 0);
        anyPending = false;
        anyPair = true;
    }

    /**
     * Adds the 16-bit counts in every {@code stride}th long of {@code sums}: for each row, those of four lanes.
     *
     * @param lane the first of the four in {@code laneCells}, where the others follow two apart
     */
    void addCounts(long[] sums, int first, int stride, int[] rowCells, int rows, int[] laneCells, int lane) {
        int[] table = cells;
        int a = laneCells[lane];
        int b = laneCells[lane + 2];
        int c = laneCells[lane + 4];
        int d = laneCells[lane + 6];
        if (weighing) {
            long sum = 0;
            for (int row = 0, at = first; row < rows; row++, at += stride) {
                int cell = rowCells[row];
                long counts = sums[at];
                sum = Math.addExact(
                        sum,
                        (counts & 0xFFFF) * table[cell + a]
                                + ((counts >>> 16) & 0xFFFF) * table[cell + b]
                                + ((counts >>> 32) & 0xFFFF) * table[cell + c]
                                + (counts >>> 48) * table[cell + d]);
            }
            total = Math.addExact(total, sum);
        } else {
            for (int row = 0, at = first; row < rows; row++, at += stride) {
                int cell = rowCells[row];
                long counts = sums[at];
                table[cell + a] += (char) counts;
                table[cell + b] += (char) (counts >>> 16);
                table[cell + c] += (char) (counts >>> 32);
                table[cell + d] += (char) (counts >>> 48);
            }
            anyPair = true;
        }
    }

    /** Adds the bytes of the longs from {@code first} on, lowest first: byte k to cell {@code base + offsets[k]}. */
    void addBytes(long[] longs, int first, int[] offsets, int base) {
        int[] table = cells;
        long sum = 0;
        for (int i = 0; i < offsets.length / Long.BYTES; i++) {
            long bytes = longs[first + i];
            if (weighing) {
                for (int k = 0; k < Long.BYTES; k++) {
                    sum += ((bytes >>> (Byte.SIZE * k)) & 0xFF) * table[base + offsets[Long.BYTES * i + k]];
                }
            } else {
                for (int k = 0; k < Long.BYTES; k++) {
                    int cell = base + offsets[Long.BYTES * i + k];
                    table[cell] = Math.addExact(table[cell], (int) (bytes >>> (Byte.SIZE * k)) & 0xFF);
                }
            }
        }
        total = Math.addExact(total, sum);
        anyPair = true;
    }
}
