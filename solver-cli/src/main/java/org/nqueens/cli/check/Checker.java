package org.nqueens.cli.check;

import java.math.BigInteger;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.nqueens.internal.published.Published;
import org.nqueens.model.Conflict;

/** Judges placements of one size as they are read, and keeps the score. */
final class Checker {
    private final int base;
    private final boolean complete;
    private final Consumer<Problem> problems;
    private @Nullable SolutionSet seen;
    private int n;
    private long firstLine;
    private long placements;
    private long valid;
    private long repeated;

    /** Messages number rows and columns from {@code base}. */
    Checker(int base, boolean complete, Consumer<Problem> problems) {
        this.base = base;
        this.complete = complete;
        this.problems = problems;
    }

    /** Takes a placement with one queen in each row, all on the board. */
    void check(long line, int[] columns) {
        count(line, columns.length);
        Optional<Conflict> conflict = Conflict.find(columns);
        if (conflict.isPresent()) {
            Conflict found = conflict.get();
            String shared = found.line().name().toLowerCase(Locale.ROOT).replace('_', '-');
            report(line, share(found.firstRow(), found.firstColumn(), found.secondRow(), found.secondColumn(), shared));
            return;
        }
        valid++;
        if (seen != null && !seen.add(columns)) {
            repeated++;
            report(line, "this solution was listed before");
        }
    }

    /** Takes a drawn board that has some other number of queens in a row. */
    void reject(long line, int size, String fault) {
        count(line, size);
        report(line, fault);
    }

    String share(int row, int column, int otherRow, int otherColumn, String shared) {
        return "the queens at " + square(row, column) + " and " + square(otherRow, otherColumn) + " share "
                + (shared.startsWith("a") ? "an " : "a ") + shared;
    }

    String emptyRow(int row) {
        return "row " + (row + base) + " has no queen";
    }

    private String square(int row, int column) {
        return "(row " + (row + base) + ", column " + (column + base) + ")";
    }

    private void report(long line, String message) {
        problems.accept(new Problem(line, message));
    }

    /** The start of a solution is often a smaller solution, so a change of size may hide a line that was cut short. */
    void requireSize(long line, int size) {
        if (placements > 0 && size != n) {
            throw new BadLine(
                    line,
                    "this placement has N = " + size + ", but the one on line " + firstLine + " has N = " + n
                            + "; mend it, or check one size at a time");
        }
    }

    private void count(long line, int size) {
        requireSize(line, size);
        if (placements == 0) {
            n = size;
            firstLine = line;
            if (complete && !Published.TOTAL.has(n)) {
                throw new BadLine(line, "--complete needs a published total, and there is none for N = " + n);
            }
            seen = complete ? new SolutionSet(n) : null;
        } else if (n == 1) {
            throw new BadLine(
                    line,
                    "each line holds a single square; write a placement's columns on one line, or"
                            + " draw empty squares as '.'");
        }
        placements++;
    }

    int n() {
        return n;
    }

    long placements() {
        return placements;
    }

    long valid() {
        return valid;
    }

    long repeated() {
        return repeated;
    }

    /** Only a check for completeness finds any. */
    BigInteger missing() {
        return complete ? Published.TOTAL.shortfall(n, valid - repeated) : BigInteger.ZERO;
    }

    boolean passed() {
        return placements > 0
                && valid == placements
                && repeated == 0
                && missing().signum() == 0;
    }
}
