package org.nqueens.cli.check;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.nqueens.cli.format.Format;
import org.nqueens.internal.text.Plural;

/** Decides whether each row is a placement or a part of a board, and hands whole placements to the checker. */
final class Assembler {
    private final int base;
    private final Checker checker;
    private boolean expectsColumns;
    private boolean sawMatrix;

    // The board that is being read, if it has any rows yet.
    private int[] columns = new int[0];
    private int rows;
    private long firstLine;
    private boolean drawn;
    private @Nullable String fault;

    Assembler(int base, Checker checker) {
        this.base = base;
        this.checker = checker;
    }

    /** Takes bare zeros and ones for columns from now on, and not for a matrix. */
    void expectColumns() {
        expectsColumns = true;
    }

    void add(Row row) {
        if (rows > 0 || row.drawn() || startsMatrix(row)) {
            addToBoard(row);
        } else {
            addColumns(row.line(), row.values());
        }
    }

    /** Three or more columns that are all 0 or 1 are never a solution, so no valid placement is mistaken here. */
    private boolean startsMatrix(Row row) {
        int ones = 0;
        for (int value : row.values()) {
            if (value > 1) {
                return false;
            }
            ones += value;
        }
        int width = row.values().length;
        return row.nested() ? width > 1 || ones == 1 : width > 2 && !expectsColumns && (ones == 1 || sawMatrix);
    }

    /** Uses the values up. */
    void addColumns(long line, int[] values) {
        requireNoOpenBoard();
        expectsColumns = true;
        int n = values.length;
        checker.requireSize(line, n);
        for (int value : values) {
            if (value < base || value >= base + n) {
                throw new BadLine(line, offBoard(values, value));
            }
        }
        for (int row = 0; row < n; row++) {
            values[row] -= base;
        }
        checker.check(line, values);
    }

    private String offBoard(int[] values, int value) {
        int n = values.length;
        int otherBase = 1 - base;
        boolean fitsOtherBase = Arrays.stream(values).allMatch(each -> each >= otherBase && each < otherBase + n);
        String hint = base == 0 ? "add --one-based" : "leave out --one-based";
        if (n == 1) {
            return "a lone number is no placement; write all of a placement's columns on one line"
                    + (fitsOtherBase ? ", or for N = 1 " + hint : ", and start other lines with #");
        }
        if (fitsOtherBase) {
            return "the columns look numbered from " + otherBase + "; if they are, " + hint;
        }
        return (value > Row.MOST_COLUMNS ? "a column" : "column " + value) + " is off the board: " + n
                + " queens have columns " + base + " to " + (base + n - 1);
    }

    private void addToBoard(Row row) {
        int[] values = row.values();
        if (rows == 0) {
            startBoard(row);
        } else if (row.drawn() != drawn || Arrays.stream(values).anyMatch(value -> value > 1)) {
            requireNoOpenBoard();
        } else if (values.length != columns.length) {
            throw new BadLine(
                    row.line(),
                    "this row has " + values.length + " squares, but the first row of its" + " board, on line "
                            + firstLine + ", has " + columns.length);
        }
        int queen = nextQueen(values, 0);
        int second = nextQueen(values, queen + 1);
        if (fault == null && queen >= values.length) {
            fault = checker.emptyRow(rows);
        } else if (fault == null && second < values.length) {
            fault = checker.share(rows, queen, rows, second, "row");
        }
        columns[rows++] = queen;
        if (rows == columns.length) {
            rows = 0;
            if (fault == null) {
                checker.check(firstLine, columns);
            } else {
                checker.reject(firstLine, columns.length, fault);
            }
        }
    }

    private void startBoard(Row row) {
        if (row.values().length > Format.MAX_DRAWN_N) {
            throw new BadLine(row.line(), "a drawing or matrix may be at most " + Format.MAX_DRAWN_N + " squares wide");
        }
        columns = new int[row.values().length];
        firstLine = row.line();
        drawn = row.drawn();
        sawMatrix |= !drawn;
        fault = null;
    }

    private static int nextQueen(int[] values, int from) {
        int at = from;
        while (at < values.length && values[at] == 0) {
            at++;
        }
        return at;
    }

    void requireNoOpenBoard() {
        if (rows > 0) {
            throw new BadLine(
                    firstLine,
                    "the " + (drawn ? "board" : "matrix of 0s and 1s") + " that starts here is " + columns.length
                            + " squares wide, but ends after " + Plural.of(rows, "row"));
        }
    }
}
