package org.nqueens.internal.tiles.join;

import java.util.Arrays;
import java.util.Objects;
import org.nqueens.internal.tiles.lattice.Frame;

/**
 * Keeps a block's tables filled for the rows of the probes in hand. A table serves two rows, and its entry for two
 * columns is the lanes that leave those two squares free. So a probe needs half as many look-ups as it has queens, where
 * tables by lines would need about twice as many.
 */
final class Tables {
    /** Marks rows whose column number 0 stands for the seventeenth column. */
    static final int WRAPPED = 1 << 31;

    private final Loops loops;
    private final Layout layout;
    private final long[] scratch;

    /** The frame's lines are the bits above this one, which only the lanes that pad a tree have. */
    private final int paddingLine;

    /** For each line, its number in the order of the {@link Layout}. */
    private final int[] places = new int[Long.SIZE];

    /** The two rows that each table is filled for. */
    private final int[] filledFor = new int[Probe.MOST_QUEENS / 2];

    private int columns;

    /** Lines that no probe in hand has: a bit for each place, less {@link Layout#FIRST_PLACE}. */
    private long absent;

    Tables(Loops loops, Frame frame, long[] scratch) {
        this.loops = loops;
        this.layout = loops.layout();
        this.scratch = scratch;
        this.paddingLine = Long.SIZE - 1 - frame.lineCount();
        for (int row = 0; row < frame.width(); row++) {
            for (int column = 0; column < frame.width(); column++) {
                places[frame.diagonal(row, column)] = Layout.DIAGONALS + column - row;
                places[frame.antiDiagonal(row, column)] = Layout.ANTI_DIAGONALS + column + row;
            }
        }
        // Even a probe of no queens must miss those lanes.
        places[paddingLine] = Layout.DIAGONALS - Layout.NO_ROW;
        // Lines outside the frame are free in every lane.
        Arrays.fill(scratch, layout.linesAt(), layout.tableAt(0), -1);
    }

    /** The coming probes are on these columns, and have none of the absent lines, which leaves many entries unused. */
    void turnTo(long[] planes, int block, int columns, long absentLines) {
        Objects.checkFromIndexSize(block, layout.lanes(), planes.length);
        loops.copyLines(planes, block, paddingLine, places, scratch);
        this.columns = columns;
        absent = 0;
        for (long rest = absentLines; rest != 0; rest &= rest - 1) {
            absent |= 1L << (places[Long.numberOfTrailingZeros(rest)] - Layout.FIRST_PLACE);
        }
        Arrays.fill(filledFor, -1);
    }

    /** Returns how many rows those are. */
    int fillFor(int rows) {
        int usable = columns & ~(rows < 0 ? 1 : 1 << Probe.COLUMNS);
        int rest = rows & ~WRAPPED;
        int queens = Integer.bitCount(rest);
        for (int table = 0; table < Probe.tables(queens); table++) {
            int first = Integer.numberOfTrailingZeros(rest);
            rest &= rest - 1;
            int second = Integer.numberOfTrailingZeros(rest);
            rest &= rest - 1;
            int pair = (rows & WRAPPED) | first << Byte.SIZE | second;
            if (filledFor[table] != pair) {
                filledFor[table] = pair;
                loops.fillTable(
                        scratch, layout.tableAt(table), first, open(first, usable), second, open(second, usable));
            }
        }
        return queens;
    }

    /** The columns on which a probe may have the row's queen. */
    private int open(int row, int usable) {
        long diagonals = (absent & 0xFFFFFFFFL) >>> (Layout.DIAGONALS - Layout.FIRST_PLACE - row);
        long antiDiagonals = absent >>> (Layout.ANTI_DIAGONALS - Layout.FIRST_PLACE + row);
        return row == Layout.NO_ROW ? 1 : usable & ~(int) (diagonals | antiDiagonals);
    }
}
