package org.nqueens;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import org.nqueens.model.Solution;

/** The textbook search, which shares nothing with the engines. */
public final class PlainSolutions {
    private PlainSolutions() {}

    /** In lexicographic order. */
    public static List<Solution> of(int n, BiPredicate<Integer, Integer> isAllowed) {
        List<Solution> found = new ArrayList<>();
        fill(new int[n], 0, isAllowed, found);
        return found;
    }

    private static void fill(int[] columns, int row, BiPredicate<Integer, Integer> isAllowed, List<Solution> found) {
        if (row == columns.length) {
            found.add(Solution.of(columns));
            return;
        }
        for (int column = 0; column < columns.length; column++) {
            boolean isSafe = isAllowed.test(row, column);
            for (int above = 0; isSafe && above < row; above++) {
                isSafe = columns[above] != column && Math.abs(columns[above] - column) != row - above;
            }
            if (isSafe) {
                columns[row] = column;
                fill(columns, row + 1, isAllowed, found);
            }
        }
    }
}
