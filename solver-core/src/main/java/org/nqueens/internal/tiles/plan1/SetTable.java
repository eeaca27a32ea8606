package org.nqueens.internal.tiles.plan1;

import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Every subset of some lines, listed by size and index sum. A list is ordered by spread, the sum of squared indices,
 * and then by mask. Complementing reverses both, so it maps a list onto another one backwards. Immutable.
 */
final class SetTable {
    private static final Map<Integer, SetTable> TABLES = new ConcurrentHashMap<>();

    private final int[][][] lists;

    private SetTable(int lines) {
        long[] ordered = new long[1 << lines];
        int[][] lengths = new int[lines + 1][fullSum(lines) + 1];
        for (int set = 0; set < ordered.length; set++) {
            ordered[set] = (long) spread(set) << Integer.SIZE | set;
            lengths[Integer.bitCount(set)][sum(set)]++;
        }
        Arrays.sort(ordered);
        lists = new int[lines + 1][fullSum(lines) + 1][];
        for (int size = 0; size <= lines; size++) {
            for (int sum = 0; sum <= fullSum(lines); sum++) {
                lists[size][sum] = new int[lengths[size][sum]];
            }
        }
        for (int i = ordered.length - 1; i >= 0; i--) {
            int set = (int) ordered[i];
            int size = Integer.bitCount(set);
            int sum = sum(set);
            lists[size][sum][--lengths[size][sum]] = set;
        }
    }

    /** The caller must not change the list. */
    static int[] list(int lines, int size, int sum) {
        return TABLES.computeIfAbsent(lines, SetTable::new).lists[size][sum];
    }

    /** The index sum of the first {@code lines} lines, which is the least that so many can have. */
    static int fullSum(int lines) {
        return lines * (lines - 1) / 2;
    }

    /** The spread of the first {@code lines} lines. */
    static int fullSpread(int lines) {
        return (lines - 1) * lines * (2 * lines - 1) / 6;
    }

    /** The index sum of a set after line i and line {@code lines - 1 - i} change places. */
    static int mirroredSum(int lines, int size, int sum) {
        return size * (lines - 1) - sum;
    }

    private static int sum(int set) {
        int sum = 0;
        for (int rest = set; rest != 0; rest &= rest - 1) {
            sum += Integer.numberOfTrailingZeros(rest);
        }
        return sum;
    }

    static int spread(int set) {
        int spread = 0;
        for (int rest = set; rest != 0; rest &= rest - 1) {
            spread += Integer.numberOfTrailingZeros(rest) * Integer.numberOfTrailingZeros(rest);
        }
        return spread;
    }
}
