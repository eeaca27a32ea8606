package org.nqueens.internal.tiles.lattice;

import java.util.Arrays;
import org.nqueens.internal.plan.Meter;

/**
 * The placements on a few rows, by their set of columns. A set of k columns takes the first k rows, and is worked out
 * from its subsets when it is first asked for.
 */
final class HalfRows {
    /** Past so many longs it starts afresh, which bounds its memory. */
    private static final int MOST_KEPT = 1 << 16;

    private final Frame frame;
    private final Coding coding;
    private final int[] rows = new int[Integer.SIZE];

    /** For each set of columns: the use that its entry was made for, and where its placements start and end. */
    private final int[] entries;

    private int[] squares = new int[0];
    private int generation;
    private int rowSet = -1;
    private int firstQueen;
    private int queens;
    private int count;

    /** Each placement's lines, and then its code. */
    long[] placements = new long[256];

    HalfRows(Frame frame, Coding coding) {
        this.frame = frame;
        this.coding = coding;
        this.entries = new int[3 << frame.width()];
    }

    /** Turns to these rows, whose queens start at the given one of so many. */
    void use(int newRowSet, int newFirstQueen, int newQueens, int[] newSquares) {
        if (newRowSet == rowSet && newQueens == queens && Arrays.equals(newSquares, squares) && count < MOST_KEPT) {
            return;
        }
        rowSet = newRowSet;
        squares = newSquares;
        firstQueen = newFirstQueen;
        queens = newQueens;
        for (int rest = rowSet, i = 0; rest != 0; rest &= rest - 1) {
            rows[i++] = Integer.numberOfTrailingZeros(rest);
        }
        if (generation == Integer.MAX_VALUE) {
            Arrays.fill(entries, 0);
            generation = 0;
        }
        // No columns have one placement, of no queens.
        entries[0] = ++generation;
        entries[2] = 2;
        count = 2;
    }

    /** It may replace {@link #placements}. */
    int start(int columns, Meter meter) {
        if (entries[3 * columns] != generation) {
            find(columns, meter);
        }
        return entries[3 * columns + 1];
    }

    int end(int columns) {
        return entries[3 * columns + 2];
    }

    private void find(int columns, Meter meter) {
        int most = 0;
        for (int rest = columns; rest != 0; rest &= rest - 1) {
            int others = columns ^ Integer.lowestOneBit(rest);
            most -= start(others, meter) - end(others);
        }
        if (placements.length - count < most) {
            meter.poll();
            placements = Arrays.copyOf(placements, 2 * (count + most));
        }
        int queen = Integer.bitCount(columns) - 1;
        entries[3 * columns] = generation;
        entries[3 * columns + 1] = count;
        for (int rest = columns & squares[rows[queen]]; rest != 0; rest &= rest - 1) {
            int column = Integer.numberOfTrailingZeros(rest);
            long lines = frame.lines(rows[queen], column);
            addQueen(columns ^ (1 << column), lines, coding.of(firstQueen + queen, queens, column, lines));
        }
        entries[3 * columns + 2] = count;
    }

    private void addQueen(int others, long lines, long code) {
        long[] all = placements;
        int at = count;
        // With != the loop is not unrolled, which would cost more than these few rounds.
        for (int i = entries[3 * others + 1], end = end(others); i != end; i += 2) {
            all[at] = all[i] | lines;
            all[at + 1] = all[i + 1] | code;
            at += 2 * areDisjoint(all[i], lines);
        }
        count = at;
    }

    /** 1 or 0. Loops always store and then advance by this, as a branch would be mispredicted half of the time. */
    static int areDisjoint(long lines, long others) {
        return Long.numberOfTrailingZeros(lines & others) >>> 6;
    }
}
