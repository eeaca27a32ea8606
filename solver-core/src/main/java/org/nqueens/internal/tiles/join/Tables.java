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

    /** Rows are numbered below this, and it stands for the row of a queen that only pads a probe. */
    private static final int NO_ROW = 17;

    private static final int ROW_NUMBERS = 2 * (NO_ROW + 1);

    private static final int CACHE_LINE_WORDS = 8;

    private final Loops loops;
    private final Layout layout;
    private final long[] scratch;

    /** Where the plane of the shortest line lies in a block. */
    private final int firstUsed;

    /** For each row and column: where the planes of its two lines lie in a block. Wrapped rows follow the others. */
    private final int[] planesOfSquare = new int[ROW_NUMBERS * Probe.COLUMNS * 2];

    /** For each line and row, the column in which they meet, as a set. */
    private final int[] crossings = new int[Long.SIZE * ROW_NUMBERS];

    /** The two rows that each table is filled for. */
    private final int[] filledFor = new int[Probe.MOST_QUEENS / 2];

    private long[] planes = new long[0];
    private int block;
    private int columns;
    private long absent;

    Tables(Loops loops, Frame frame, long[] scratch) {
        this.loops = loops;
        this.layout = loops.layout();
        this.scratch = scratch;
        this.firstUsed = Math.max(0, Long.SIZE - 4 * frame.width() + 6) * layout.words();
        for (int number = 0; number < ROW_NUMBERS; number++) {
            int row = number % (NO_ROW + 1);
            for (int i = 0; i < Math.min(Probe.COLUMNS, frame.width()) && row < frame.width(); i++) {
                int column = i == 0 && number > NO_ROW ? frame.width() - 1 : i;
                setLine(number, i, 0, frame.diagonal(row, column));
                setLine(number, i, 1, frame.antiDiagonal(row, column));
            }
        }
    }

    private void setLine(int row, int column, int which, int line) {
        planesOfSquare[(row * Probe.COLUMNS + column) * 2 + which] = line * layout.words();
        crossings[line * ROW_NUMBERS + row] |= 1 << column;
    }

    /** The coming probes are on these columns, and have none of the absent lines, which leaves many entries unused. */
    void turnTo(long[] planes, int block, int columns, long absent) {
        Objects.checkFromIndexSize(block, layout.lanes(), planes.length);
        this.planes = planes;
        this.block = block;
        this.columns = columns;
        this.absent = absent;
        Arrays.fill(filledFor, -1);
        // Reading the block in order fetches it from memory faster than the look-ups would. Nothing reads the sum.
        long sum = 0;
        for (int i = block + firstUsed, end = block + layout.lanes(); i < end; i += CACHE_LINE_WORDS) {
            sum += planes[i];
        }
        scratch[0] = sum;
    }

    /** Returns how many rows those are. */
    int fillFor(int rows) {
        int offset = rows < 0 ? NO_ROW + 1 : 0;
        int rest = rows & ~WRAPPED;
        int queens = Integer.bitCount(rest);
        for (int table = 0; table < Probe.tables(queens); table++) {
            int first = offset + Math.min(NO_ROW, Integer.numberOfTrailingZeros(rest));
            rest &= rest - 1;
            int second = offset + Math.min(NO_ROW, Integer.numberOfTrailingZeros(rest));
            rest &= rest - 1;
            if (filledFor[table] != first * ROW_NUMBERS + second) {
                filledFor[table] = first * ROW_NUMBERS + second;
                loops.fillTable(scratch, layout.tableAt(table), findSquares(first, 0), findSquares(second, 1));
            }
        }
        return queens;
    }

    /** Returns the columns on which a probe may have the row's queen. */
    private int findSquares(int row, int which) {
        int open = row % (NO_ROW + 1) == NO_ROW ? 1 : columns;
        for (long rest = absent; rest != 0; rest &= rest - 1) {
            open &= ~crossings[Long.numberOfTrailingZeros(rest) * ROW_NUMBERS + row];
        }
        loops.findSquares(
                scratch, layout.squaresAt(which), open, planes, block, planesOfSquare, row * Probe.COLUMNS * 2);
        return open;
    }
}
