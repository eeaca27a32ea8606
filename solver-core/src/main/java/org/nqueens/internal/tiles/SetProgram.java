package org.nqueens.internal.tiles;

/**
 * A recipe that finds, for every set of lines in a panel, the lanes that avoid it. It fills a table whose first rows
 * are single lines; each further row is the AND of two earlier ones. Sets are halved, so they share most parts.
 */
final class SetProgram {
    /** The row that no lane avoids. It pads probes. */
    static final int NO_LANES = Long.SIZE;

    /** Rows before this one are given: the 64 lines, and {@link #NO_LANES}. */
    static final int FIRST_STEP = NO_LANES + 1;

    private final int words;
    private final Ints steps = new Ints();

    // An open-addressed map from set to row, in which the empty set marks a free slot.
    private long[] sets = new long[1024];
    private int[] rows = new int[1024];

    SetProgram(int words) {
        this.words = words;
    }

    /** The offset of the set's row, in a table of {@code words} longs a row. */
    int rowOf(long set) {
        if ((set & (set - 1)) == 0) {
            return words * (set == 0 ? Diagonals.NONE : Long.numberOfTrailingZeros(set));
        }
        int slot = slot(set);
        return sets[slot] == set ? rows[slot] : addStep(set);
    }

    private int addStep(long set) {
        long upper = set;
        for (int i = Long.bitCount(set) / 2; i > 0; i--) {
            upper &= upper - 1;
        }
        int one = rowOf(upper);
        int other = rowOf(set ^ upper);
        int row = words * (FIRST_STEP + steps.size() / 2);
        steps.add(one).add(other);
        if (steps.size() > sets.length) {
            grow();
        }
        put(set, row);
        return row;
    }

    private int slot(long set) {
        int mask = sets.length - 1;
        int slot = (int) ((set * 0x9E3779B97F4A7C15L) >>> 40) & mask;
        while (sets[slot] != set && sets[slot] != 0) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private void put(long set, int row) {
        int slot = slot(set);
        sets[slot] = set;
        rows[slot] = row;
    }

    private void grow() {
        long[] oldSets = sets;
        int[] oldRows = rows;
        sets = new long[4 * oldSets.length];
        rows = new int[sets.length];
        for (int i = 0; i < oldSets.length; i++) {
            if (oldSets[i] != 0) {
                put(oldSets[i], oldRows[i]);
            }
        }
    }

    /** Two offsets for each row from {@link #FIRST_STEP} on. */
    int[] steps() {
        return steps.toArray();
    }
}
