package org.nqueens.internal.solutions;

import java.util.Arrays;
import java.util.Optional;
import org.nqueens.model.Solution;

/**
 * Builds one solution in linear time, without searching. Two staircases of knight's moves, through the odd columns
 * and then the even ones, solve most boards; the others need a few queens moved. It is the classic construction.
 */
public final class Construction {
    private Construction() {}

    public static Optional<Solution> of(int n) {
        if (n == 2 || n == 3) {
            return Optional.empty();
        }
        int half = n / 2;
        int[] columns = new int[n];
        for (int row = 0; row < n; row++) {
            columns[row] = row < half ? 2 * row + 1 : 2 * (row - half);
        }
        if (n % 6 == 2) {
            // The even columns become 2, 0, 6, 8, ..., 4.
            moveBack(columns, half, half + 2, 1);
            moveBack(columns, half + 2, n, 1);
        } else if (n % 6 == 3) {
            // The columns become 3, 5, ..., 1 and 4, 6, ..., 0, 2.
            moveBack(columns, 0, half, 1);
            moveBack(columns, half, n, 2);
        }
        return Optional.of(Solution.of(columns));
    }

    /** Moves the first few values of a stretch to its end. */
    private static void moveBack(int[] values, int from, int to, int count) {
        int[] moved = Arrays.copyOfRange(values, from, from + count);
        System.arraycopy(values, from + count, values, from, to - from - count);
        System.arraycopy(moved, 0, values, to - count, count);
    }
}
