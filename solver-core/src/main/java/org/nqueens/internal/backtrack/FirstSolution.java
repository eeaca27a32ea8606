package org.nqueens.internal.backtrack;

import java.util.Arrays;
import java.util.Optional;
import org.nqueens.internal.plan.Meter;
import org.nqueens.model.Board;
import org.nqueens.model.Solution;

/** Finds the lexicographically first solution, depth first. On most boards that takes under a second. */
public final class FirstSolution {
    private final int[] columns;
    private final int[] allowed;
    private final Meter meter;
    private long steps;

    private FirstSolution(int n, Meter meter) {
        this.meter = meter;
        columns = new int[n];
        allowed = new int[n + 1];
        Arrays.fill(allowed, 1, n + 1, Search.allColumns(n));
    }

    public static Optional<Solution> of(Board board, Meter meter) {
        if (board.isEmpty()) {
            return of(board.size(), meter);
        }
        // A queen is placed only where a solution is known to follow, so no row is ever taken back. The
        // higher rows take longer to decide, so each counts for half of the work that is left.
        Prefix prefix = Prefix.of(board);
        for (int column = 0; prefix.rowsLeft() > 0 && column < board.size(); column++) {
            int open = prefix.search.allowed(prefix.columns.length);
            double share = 1.0 / (2L << prefix.columns.length) / Integer.bitCount(open);
            if (((open >>> column) & 1) == 1 && prefix.then(column).hasSolution(share, meter)) {
                prefix = prefix.then(column);
                column = -1;
            }
        }
        return prefix.rowsLeft() == 0 ? Optional.of(Solution.of(prefix.columns)) : Optional.empty();
    }

    /** The same search in any order. It reports to the meter once for each position. */
    public static boolean exists(Board board, Meter meter) {
        return Position.of(board).hasSolution(1, meter);
    }

    private static Optional<Solution> of(int n, Meter meter) {
        FirstSolution search = new FirstSolution(n, meter);
        return search.fill(n, Search.allColumns(n), 0, 0) ? Optional.of(Solution.of(search.columns)) : Optional.empty();
    }

    private boolean fill(int rows, int free, int left, int right) {
        meter.pollAt(steps++);
        if (rows == 0) {
            return true;
        }
        for (int todo = ScalarBatches.squaresToTry(free, left, right, allowed, rows); todo != 0; todo &= todo - 1) {
            int queen = Integer.lowestOneBit(todo);
            if (fill(rows - 1, free ^ queen, (left | queen) << 1, (right | queen) >>> 1)) {
                columns[columns.length - rows] = Integer.numberOfTrailingZeros(queen);
                return true;
            }
        }
        return false;
    }
}
