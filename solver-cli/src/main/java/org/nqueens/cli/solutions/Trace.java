package org.nqueens.cli.solutions;

import java.util.Optional;
import java.util.function.Consumer;
import org.nqueens.model.Limit;
import org.nqueens.model.Solution;

/**
 * Backtracking as a textbook has it, telling each step. Its lines are comments, so {@code check} reads past them.
 *
 * <p>It fills one row after another. Filling columns is the same search with the two words exchanged.
 */
final class Trace {
    static final Limit SIZE = new Limit(1, 10);

    private final int n;
    private final boolean byColumn;
    private final int base;
    private final Consumer<String> lines;
    private final int[] queens;
    private int tries;
    private int stepsBack;

    Trace(int n, boolean byColumn, int base, Consumer<String> lines) {
        this.n = n;
        this.byColumn = byColumn;
        this.base = base;
        this.lines = lines;
        this.queens = new int[n];
    }

    /** Returns the solution of the search by rows, even if the words were exchanged. */
    Optional<Solution> search() {
        say(0, "Squares are (row, column), from " + base + " at the top left. Each " + line() + " gets one queen.");
        boolean solved = fill(0);
        say(
                0,
                (solved ? "Solved" : "Nothing is left to try") + ". Squares tried: " + tries + ". Steps back: "
                        + stepsBack + ".");
        return solved ? Optional.of(Solution.of(queens)) : Optional.empty();
    }

    private boolean fill(int row) {
        if (row == n) {
            return true;
        }
        for (int column = 0; column < n; column++) {
            tries++;
            Optional<String> refusal = refusal(row, column);
            say(row, "try " + square(row, column) + ": " + refusal.orElse("safe, so place a queen"));
            if (refusal.isEmpty()) {
                queens[row] = column;
                if (fill(row + 1)) {
                    return true;
                }
                stepsBack++;
                say(
                        row,
                        "step back: " + line() + " " + (row + 1 + base) + " has no square left, so remove the queen at "
                                + square(row, column));
            }
        }
        return false;
    }

    private Optional<String> refusal(int row, int column) {
        for (int above = 0; above < row; above++) {
            int sideways = column - queens[above];
            if (sideways == 0 || Math.abs(sideways) == row - above) {
                String shared =
                        sideways > 0 ? "diagonal" : sideways < 0 ? "anti-diagonal" : byColumn ? "row" : "column";
                return Optional.of("refused, the queen at " + square(above, queens[above]) + " shares its " + shared);
            }
        }
        return Optional.empty();
    }

    private String line() {
        return byColumn ? "column" : "row";
    }

    private String square(int row, int column) {
        return "(" + (base + (byColumn ? column : row)) + ", " + (base + (byColumn ? row : column)) + ")";
    }

    private void say(int depth, String text) {
        lines.accept("# " + "  ".repeat(depth) + text);
    }
}
