package org.nqueens.cli.check;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.Consumer;

/** Cuts lines of numbers or squares into rows. A row ends with its line, its bracket, or its quoted run of squares. */
final class RowScanner {
    private final Consumer<Row> rows;
    private int[] values = new int[64];
    private int size;
    private long rowLine;
    private boolean drawn;
    private int depth;
    private long openedOn;

    /** The line of the last bracket, if it opens and nothing has followed it yet; or else 0. */
    private long emptyBracket;

    private boolean rowFollowsBracket;

    // The delimiters since the last value, and the kinds of gap that the row has had, as a set of bits.
    private int delimiters;
    private int gap;
    private int gaps;

    RowScanner(Consumer<Row> rows) {
        this.rows = rows;
    }

    void scan(long line, String text, int end) {
        int sizeAtQuote = -1;
        for (int at = 0; at < end; at++) {
            char c = text.charAt(at);
            switch (Symbol.of(c)) {
                case DIGIT -> at = scanNumber(line, text, at, end) - 1;
                case QUEEN -> add(line, 1, true);
                case EMPTY -> add(line, 0, true);
                case DELIMITER -> {
                    delimiters++;
                    gap = c == ',' ? 1 : 2;
                }
                case QUOTE -> {
                    if (drawn && sizeAtQuote == 0 && size > 1) {
                        endRow();
                    }
                    sizeAtQuote = sizeAtQuote < 0 ? size : -1;
                }
                case OPEN -> open(line);
                case CLOSE -> close(line);
                default -> {}
            }
        }
        // Pretty printers break a list after its commas, and NumPy wherever a line is full.
        if (depth > 0 && delimiters == 0 && rowFollowsBracket && !drawn) {
            gap = 3;
        } else if (depth == 0 || delimiters == 0) {
            endRow();
        }
    }

    /** Tells of a placement that was read by other means. */
    void fillBracket() {
        emptyBracket = 0;
    }

    /** Numbers past any board's size all read as the first that is. */
    private int scanNumber(long line, String text, int from, int end) {
        int value = 0;
        int at = from;
        for (; at < end && Symbol.of(text.charAt(at)) == Symbol.DIGIT; at++) {
            value = Math.min(Row.MOST_COLUMNS + 1, 10 * value + text.charAt(at) - '0');
        }
        add(line, value, false);
        return at;
    }

    private void add(long line, int value, boolean isSquare) {
        if (size == 0) {
            rowLine = line;
            drawn = isSquare;
            gaps = 0;
            rowFollowsBracket = emptyBracket == line;
            emptyBracket = 0;
        } else if (delimiters > 1) {
            throw new BadLine(line, "a field is empty after value " + size + "; fill it, or remove a separator");
        } else if (drawn != isSquare) {
            throw new BadLine(line, "this list has both numbers and squares");
        } else {
            gaps |= 1 << gap;
        }
        if (size == Row.MOST_COLUMNS) {
            throw new BadLine(line, "a placement may have at most " + Row.MOST_COLUMNS + " columns");
        }
        if (size == values.length) {
            values = Arrays.copyOf(values, Math.min(Row.MOST_COLUMNS, 2 * size));
        }
        values[size++] = value;
        delimiters = 0;
        gap = 0;
    }

    private void open(long line) {
        if (size > 0) {
            throw new BadLine(line, "a bracket opens in the middle of a placement");
        }
        emptyBracket = line;
        openedOn = depth++ == 0 ? line : openedOn;
    }

    private void close(long line) {
        if (depth == 0) {
            throw new BadLine(line, "a bracket closes that was never opened");
        }
        if (emptyBracket > 0) {
            throw new BadLine(line, "these brackets hold no placement");
        }
        endRow();
        depth--;
    }

    private void endRow() {
        if (size == 0) {
            return;
        }
        int[] row = Arrays.copyOf(values, size);
        size = 0;
        if (!drawn && Integer.bitCount(gaps) > 1 && hasRepeats(row)) {
            throw new BadLine(
                    rowLine,
                    "the separators differ, so these may be pairs or several placements; write"
                            + " each placement's columns on a line of its own");
        }
        rows.accept(new Row(rowLine, row, drawn, depth > 1));
    }

    private static boolean hasRepeats(int[] row) {
        BitSet seen = new BitSet();
        Arrays.stream(row).forEach(seen::set);
        return seen.cardinality() < row.length;
    }

    /** Whether a row goes on in the next line. */
    boolean isInRow() {
        return size > 0;
    }

    void finish() {
        if (depth > 0) {
            throw new BadLine(openedOn, "a bracket is never closed, so the input may be cut short");
        }
    }
}
