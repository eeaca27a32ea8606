package org.nqueens.internal.tiles.join;

import static org.nqueens.internal.tiles.join.Layout.GROUP;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Objects;

/**
 * The counts that joins make. A <em>row</em> has a cell for one key of the tree and each key of one group of probes.
 *
 * <p>Adding rows is bound by the caches, so a cell is a byte. It starts a round of additions below 128, and no round
 * adds more than 127, so it never wraps. A row in which one reaches 128 is <em>spilled</em> into a wide row of ints, which throws
 * before it would wrap.
 */
public final class Cells {
    /** If every row spills. */
    public static final int MOST_BYTES_PER_ROW = GROUP + (GROUP + 1) * Integer.BYTES;

    /** No index into the cells or the scratch array has higher bits. Once C2 knows that, it adds offsets for free. */
    static final int INDEX = (1 << 30) - 1;

    public static final int MOST_ROWS = INDEX / GROUP;

    static final VarHandle EIGHT = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    static final long LOW_PAIRS = 0x0303030303030303L;
    static final long HIGH_BITS = 0x8080808080808080L;

    private static final int PAGE_ROWS = 256;

    private final Loops loops;

    byte[] bytes = new byte[0];

    /** For each row, the number of its wide row from 1, or 0. Those are kept in pages, so that they make no garbage. */
    private int[] wideRows = new int[0];

    private int[][] pages = new int[0][];
    private int lastWide;

    /** Every bit that a wide cell has had. */
    private int wideBits;

    public Cells(Loops loops) {
        this.loops = loops;
    }

    /** Starts afresh, with room to spare up to the most rows. A row then holds anything until it is cleared. */
    public void allot(int rows, int most) {
        lastWide = 0;
        wideBits = 0;
        if (wideRows.length < rows) {
            // The old arrays go first, so that the heap need not hold both.
            bytes = new byte[0];
            wideRows = new int[Math.max(rows, Math.min(most, rows + rows / 4))];
            pages = new int[wideRows.length / PAGE_ROWS + 1][0];
            bytes = new byte[startOf(wideRows.length)];
        }
    }

    static int startOf(int row) {
        return Layout.PADDING_BYTES + row * GROUP;
    }

    void clear(int firstRow, int rows) {
        Arrays.fill(bytes, startOf(firstRow), startOf(firstRow + rows), (byte) 0);
        Arrays.fill(wideRows, firstRow, firstRow + rows, 0);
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
            wideRows[row] = ++lastWide;
            if (pages[lastWide / PAGE_ROWS].length == 0) {
                pages[lastWide / PAGE_ROWS] = new int[PAGE_ROWS * GROUP];
            }
            Arrays.fill(pages[lastWide / PAGE_ROWS], startOfWide(lastWide), startOfWide(lastWide) + GROUP, 0);
        }
        int[] page = pages[wideRows[row] / PAGE_ROWS];
        int wide = startOfWide(wideRows[row]);
        int start = startOf(row);
        int signs = 0;
        for (int i = 0; i < GROUP; i++) {
            signs |= page[wide + i] += bytes[start + i] & 0xFF;
        }
        if (signs < 0) {
            throw new ArithmeticException("a count does not fit its cell");
        }
        wideBits |= signs;
        Arrays.fill(bytes, start, start + GROUP, (byte) 0);
    }

    /** No count is as large as this. */
    public long ceiling() {
        return wideBits + 128L;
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
                add(pages[wide / PAGE_ROWS], startOfWide(wide) + from, sums, at + row * step, length, shift);
            }
        }
    }

    private static void add(int[] page, int from, long[] sums, int at, int length, int shift) {
        for (int i = 0; i < length; i++) {
            sums[at + i] += (long) page[from + i] << shift;
        }
    }
}
