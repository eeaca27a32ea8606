package org.nqueens.internal.tiles.lattice;

import java.util.Arrays;
import org.nqueens.internal.plan.Meter;

/**
 * Lists the placements of a lattice's keys. A search key by key would mostly meet dead ends and mispredicted
 * branches, so this pairs the placements of the upper rows with those of the lower, which all keys of one row set share.
 * It serves one thread.
 */
public final class Placer {
    private static final int PAIRS_BETWEEN_POLLS = 1 << 18;

    private final HalfRows upper;
    private final HalfRows lower;

    /** The ways to choose the upper rows' columns, as sets of places among a key's columns. */
    private int[] choices = {0};

    /** The key's columns in each set of places. */
    private int[] subsets = {0};

    private long pairs;

    public Placer(Frame frame, Coding coding) {
        upper = new HalfRows(frame, coding);
        lower = new HalfRows(frame, coding);
    }

    /** Appends the placements of a key, each with the bits of the mark added to its code. */
    public void add(Lattice lattice, int key, long mark, Placements into, Meter meter) {
        int columns = lattice.columnsOf(key);
        useRows(lattice.rowsOf(key), lattice.squares());
        useColumns(columns);
        for (int choice : choices) {
            addPairs(subsets[choice], columns ^ subsets[choice], mark, into, meter);
        }
    }

    private void useRows(int rows, int[] squares) {
        int queens = Integer.bitCount(rows);
        int lowerRows = rows;
        for (int i = 0; i < queens / 2; i++) {
            lowerRows &= lowerRows - 1;
        }
        upper.use(rows ^ lowerRows, 0, queens, squares);
        lower.use(lowerRows, queens / 2, queens, squares);
        if (subsets.length != 1 << queens) {
            choose(queens);
        }
    }

    private void choose(int queens) {
        subsets = new int[1 << queens];
        int[] found = new int[subsets.length];
        int count = 0;
        for (int places = 0; places < subsets.length; places++) {
            if (Integer.bitCount(places) == queens / 2) {
                found[count++] = places;
            }
        }
        choices = Arrays.copyOf(found, count);
    }

    private void useColumns(int columns) {
        for (int rest = columns, known = 1; rest != 0; rest &= rest - 1, known *= 2) {
            for (int i = 0; i != known; i++) {
                subsets[known + i] = subsets[i] | (rest & -rest);
            }
        }
    }

    private void addPairs(int upperColumns, int lowerColumns, long mark, Placements into, Meter meter) {
        int upperStart = upper.start(upperColumns, meter);
        int upperEnd = upper.end(upperColumns);
        int lowerStart = lower.start(lowerColumns, meter);
        int lowerEnd = lower.end(lowerColumns);
        int most = (upperEnd - upperStart) / 2 * ((lowerEnd - lowerStart) / 2);
        into.makeRoom(most + 1);
        long[] lowers = lower.placements;
        long[] codes = into.codes;
        int count = into.count;
        // Two upper halves share the inner loop's overhead. A missing second one has every bit, and so clashes
        // with the spare bit.
        for (int i = upperStart; i < upperEnd; i += 4) {
            int second = Math.min(i + 2, upperEnd - 2);
            long lines = upper.placements[i];
            long code = upper.placements[i + 1] | mark;
            long secondLines = upper.placements[second] | ((second - i - 1) >> 31);
            long secondCode = upper.placements[second + 1] | mark;
            for (int j = lowerStart; j != lowerEnd; j += 2) {
                long lowerLines = lowers[j] | Frame.SPARE_BIT;
                long lowerCode = lowers[j + 1];
                codes[count] = code | lowerCode;
                count += HalfRows.areDisjoint(lines, lowerLines);
                codes[count] = secondCode | lowerCode;
                count += HalfRows.areDisjoint(secondLines, lowerLines);
            }
        }
        into.count = count;
        pairs += most + 1;
        if (pairs > PAIRS_BETWEEN_POLLS) {
            pairs = 0;
            meter.poll();
        }
    }
}
