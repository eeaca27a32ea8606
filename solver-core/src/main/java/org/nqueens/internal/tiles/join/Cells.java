package org.nqueens.internal.tiles.join;

import static org.nqueens.internal.tiles.join.Layout.GROUP;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceArray;

/**
 * The counts that joins make. A <em>row</em> has a cell for one key of the tree and each key of one group of probes.
 *
 * <p>Adding rows is bound by the caches, so a cell is a byte. It starts a round of additions below 128, and no round
 * adds more than 127, so it never wraps. A row in which one reaches 128 is <em>spilled</em> into a wide row of ints, which throws
 * before it would wrap.
 *
 * <p>Several threads may write at once, each to rows of its own.
 */
public final class Cells {
    /** No index into the cells or the scratch array has higher bits. Once C2 knows that, it adds offsets for free. */
    static final int INDEX = (1 << 30) - 1;

    public static final int MOST_ROWS = INDEX / GROUP;

    static final VarHandle EIGHT = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    static final long LOW_PAIRS = 0x0303030303030303L;
    static final long HIGH_BITS = 0x8080808080808080L;

    private static final int PAGE_ROWS = 256;

    private final Loops loops;

    final byte[] bytes;

    /** For each row, the number of its wide row from 1, or 0. */
    private final int[] wideRows;

    private final AtomicReferenceArray<int[]> pages;
    private final AtomicInteger lastWide = new AtomicInteger();

    /** Every bit that a wide cell has had. */
    private final AtomicInteger wideBits = new AtomicInteger();

    /** All are 0. */
    public Cells(Loops loops, int rows) {
        this.loops = loops;
        this.bytes = new byte[startOf(Objects.checkIndex(rows, MOST_ROWS))];
        this.wideRows = new int[rows];
        this.pages = new AtomicReferenceArray<>(rows / PAGE_ROWS + 1);
    }

    /** The memory for so many rows, if a share of them spills. */
    public static long bytesOf(long rows, double spilledShare) {
        return (long) (rows * (GROUP + Integer.BYTES + spilledShare * GROUP * Integer.BYTES));
    }

    static int startOf(int row) {
        return Layout.PADDING_BYTES + row * GROUP;
    }

    /** The loops trust their indices. */
    void requireRows(int firstRow, int rows) {
        Objects.checkFromIndexSize(firstRow, rows, wideRows.length);
    }

    /** How many two-bit counts of a level a cell can take in a round: 42 threes are 126. */
    static int safeAdditions(int level) {
        return 42 >> (2 * level);
    }

    void spillIfFull(int row) {
        long seen = 0;
        for (int i = 0; i < GROUP; i += Long.BYTES) {
            seen |= (long) EIGHT.get(bytes, startOf(row) + i);
        }
        if ((seen & HIGH_BITS) != 0) {
            spill(row);
        }
    }

    void spill(int row) {
        if (wideRows[row] == 0) {
            wideRows[row] = lastWide.incrementAndGet();
        }
        int[] page = pageOf(wideRows[row]);
        int wide = startOfWide(wideRows[row]);
        int start = startOf(row);
        int signs = 0;
        for (int i = 0; i < GROUP; i++) {
            signs |= page[wide + i] += bytes[start + i] & 0xFF;
        }
        if (signs < 0) {
            throw new ArithmeticException("a count does not fit its cell");
        }
        if ((signs & ~wideBits.get()) != 0) {
            wideBits.accumulateAndGet(signs, (some, more) -> some | more);
        }
        Arrays.fill(bytes, start, start + GROUP, (byte) 0);
    }

    private int[] pageOf(int wideRow) {
        int page = wideRow / PAGE_ROWS;
        if (pages.get(page) == null) {
            pages.compareAndSet(page, null, new int[Math.min(PAGE_ROWS, wideRows.length + 1) * GROUP]);
        }
        return pages.get(page);
    }

    /** No count is as large as this. */
    public long ceiling() {
        return wideBits.get() + 128L;
    }

    private static int startOfWide(int wideRow) {
        return wideRow % PAGE_ROWS * GROUP;
    }

    /** Adds a stretch of each of some neighbouring rows, shifted left, to stretches of sums {@code step} apart. */
    public void addTo(int firstRow, int rows, int from, int length, long[] sums, int at, int step, int shift) {
        for (int row = 0; row < rows; row++) {
            Objects.checkFromIndexSize(at + row * step, length, sums.length);
            loops.addCells(bytes, startOf(firstRow + row) + from, length, sums, at + row * step, shift);
            int wide = wideRows[firstRow + row];
            if (wide > 0) {
                add(pages.get(wide / PAGE_ROWS), startOfWide(wide) + from, sums, at + row * step, length, shift);
            }
        }
    }

    private static void add(int[] page, int from, long[] sums, int at, int length, int shift) {
        for (int i = 0; i < length; i++) {
            sums[at + i] += (long) page[from + i] << shift;
        }
    }
}
