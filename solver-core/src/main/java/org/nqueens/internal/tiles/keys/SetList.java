package org.nqueens.internal.tiles.keys;

import java.util.Arrays;
import java.util.List;

/**
 * Sets of rows or of columns, all of one parity and one size. Bit i of a set is the i-th line of that parity. The list
 * is cut between its families where it can be, as those hold the sets that share shapes. Immutable.
 */
public final class SetList {
    private final int lines;
    private final List<int[]> families;
    private final int[] sets;

    /** The families must not be empty, nor be changed later. */
    public SetList(int lines, List<int[]> families) {
        this.lines = lines;
        this.families = families;
        int count = 0;
        for (int[] family : families) {
            count += family.length;
        }
        sets = new int[count];
        int at = 0;
        for (int[] family : families) {
            System.arraycopy(family, 0, sets, at, family.length);
            at += family.length;
        }
    }

    public static SetList of(int lines, int... sets) {
        return new SetList(lines, List.of(sets));
    }

    /** How many lines there are to choose from. */
    public int lines() {
        return lines;
    }

    /** How many lines each set has. */
    public int size() {
        return Integer.bitCount(sets[0]);
    }

    public int count() {
        return sets.length;
    }

    /** The caller must not change them. */
    public int[] sets() {
        return sets;
    }

    /** The lines that each set leaves to the other colour. */
    public int[] complements() {
        int[] left = new int[sets.length];
        for (int i = 0; i < sets.length; i++) {
            left[i] = sets[i] ^ ((1 << lines) - 1);
        }
        return left;
    }

    /** The list must have two sets or more. */
    SetList half(int half) {
        if (families.size() == 1) {
            return of(lines, Arrays.copyOfRange(sets, half * sets.length / 2, (half + 1) * sets.length / 2));
        }
        int middle = families.size() / 2;
        return new SetList(lines, half == 0 ? families.subList(0, middle) : families.subList(middle, families.size()));
    }
}
