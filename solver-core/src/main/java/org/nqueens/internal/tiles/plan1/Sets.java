package org.nqueens.internal.tiles.plan1;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Sets of rows or of columns of one parity, size and index sum, or a stretch of them. They are ordered by spread, which is
 * the sum of squared indices, and then by mask. Immutable.
 */
@SuppressWarnings("ArrayRecordComponent") // Sets are never compared.
record Sets(int lines, int size, int sum, int leastSpread, int mostSpread, int[] list) {
    private static Sets of(int lines, int[] list) {
        int first = list[0];
        return new Sets(
                lines,
                Integer.bitCount(first),
                sumOfPowers(first, 1),
                spread(first),
                spread(list[list.length - 1]),
                list);
    }

    /** All of one size, by their sum from the least on. */
    static Sets[] bySum(int lines, int size) {
        Map<Integer, List<Integer>> found = new TreeMap<>();
        for (int set = 0; set < 1 << lines; set++) {
            if (Integer.bitCount(set) == size) {
                found.computeIfAbsent(sumOfPowers(set, 1), sum -> new ArrayList<>())
                        .add(set);
            }
        }
        return found.values().stream()
                .map(sets -> sets.stream()
                        .sorted(Comparator.comparingInt(Sets::spread))
                        .mapToInt(set -> set)
                        .toArray())
                .map(list -> of(lines, list))
                .toArray(Sets[]::new);
    }

    int count() {
        return list.length;
    }

    /** One of {@code parts} nearly equal stretches. There are at most as many parts as sets. */
    Sets part(int part, int parts) {
        return of(lines, Arrays.copyOfRange(list, count() * part / parts, count() * (part + 1) / parts));
    }

    /** The index sum of the first {@code lines} lines, which is the least that so many can have. */
    static int fullSum(int lines) {
        return lines * (lines - 1) / 2;
    }

    /** The spread of the first {@code lines} lines. */
    static int fullSpread(int lines) {
        return (lines - 1) * lines * (2 * lines - 1) / 6;
    }

    private static int spread(int set) {
        return sumOfPowers(set, 2);
    }

    private static int sumOfPowers(int set, int power) {
        int sum = 0;
        for (int rest = set; rest != 0; rest &= rest - 1) {
            int index = Integer.numberOfTrailingZeros(rest);
            sum += power == 1 ? index : index * index;
        }
        return sum;
    }
}
