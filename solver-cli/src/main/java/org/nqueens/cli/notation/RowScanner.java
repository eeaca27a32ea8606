package org.nqueens.cli.notation;

import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.Set;

/** Cuts lines of numbers or squares into rows. A row ends with its line, its bracket, or a run of squares before a comma or a quote. */
final class RowScanner {
    /**
     * A placement's columns, a pair, or one row of a board.
     *
     * @param values the numbers, or the squares' signs
     * @param depth how many brackets it stands in
     */
    @SuppressWarnings("ArrayRecordComponent") // Rows are never compared.
    record Row(long line, int[] values, boolean drawn, int depth) {}

    /** Takes rows, and hears when a list of several has ended. */
    interface Sink {
        void add(Row row);

        void endList();
    }

    private enum Gap {
        SPACE,
        COMMA,
        SEMICOLON,
        LINE
    }

    private final Sink sink;
    private final Ints values = new Ints();
    private long rowLine;
    private boolean drawn;
    private int depth;
    private long openedOn;
    private long lastOpenedOn;
    private int rowsInLine;
    private int lastRowDepth;

    // What has stood since the last value, the kinds of gap in this row, and whether they go as in "0,1 1,3".
    private int delimiters;
    private Gap gap = Gap.SPACE;
    private final Set<Gap> gaps = EnumSet.noneOf(Gap.class);
    private boolean gapsMakePairs;

    RowScanner(Sink sink) {
        this.sink = sink;
    }

    /** The tokens are gaps and values, which are all squares or all numbers. */
    void scan(long line, Tokens tokens, boolean areSquares, boolean endsLine) {
        for (int i = 0, run = 0; i < tokens.size(); i++) {
            char kind = tokens.kind(i);
            switch (kind) {
                case ',', '"' -> {
                    if (areSquares && run > 1) {
                        endRow();
                    }
                    run = 0;
                    delimiters += kind == ',' ? 1 : 0;
                    gap = kind == '"' ? gap : tokens.values()[i] == ',' ? Gap.COMMA : Gap.SEMICOLON;
                }
                case '(' -> {
                    if (!areSquares && tokens.kind(i + 1) == ')') {
                        throw new BadLine(line, "these brackets hold no placement");
                    }
                    open(line);
                }
                case ')' -> close(line);
                case '|' -> {}
                default -> {
                    run = values.size() == 0 ? 1 : run + 1;
                    add(line, tokens.values()[i], areSquares);
                }
            }
        }
        if (endsLine) {
            endLine();
        }
    }

    private void open(long line) {
        if (values.size() > 0) {
            throw new BadLine(line, "a bracket opens in the middle of a placement");
        }
        lastOpenedOn = line;
        openedOn = depth++ == 0 ? line : openedOn;
    }

    private void close(long line) {
        if (depth == 0) {
            throw new BadLine(line, "a bracket closes that was never opened");
        }
        endRow();
        if (depth-- < lastRowDepth) {
            sink.endList();
        }
    }

    /** Pretty printers break a list after its commas, and NumPy wherever a line is full. */
    private void endLine() {
        if (depth > 0 && delimiters == 0 && lastOpenedOn == rowLine && !drawn) {
            gap = Gap.LINE;
        } else if (depth == 0 || delimiters == 0) {
            endRow();
        }
        if (depth == 0 && rowsInLine > 1) {
            sink.endList();
        }
        rowsInLine = 0;
    }

    private void add(long line, int value, boolean isSquare) {
        if (values.size() == 0) {
            rowLine = line;
            drawn = isSquare;
            gaps.clear();
            gapsMakePairs = true;
        } else if (delimiters > 1) {
            throw new BadLine(
                    line, "a field is empty after value " + values.size() + "; fill it, or remove a separator");
        } else if (drawn != isSquare) {
            throw new BadLine(line, "this list has both numbers and squares");
        } else {
            gaps.add(gap);
            gapsMakePairs &= (gap == Gap.COMMA) == (values.size() % 2 == 1);
        }
        values.add(line, value);
        delimiters = 0;
        gap = Gap.SPACE;
    }

    private void endRow() {
        int[] row = values.take();
        if (row.length == 0) {
            return;
        }
        rowsInLine++;
        lastRowDepth = depth;
        // A solution's columns have no repeat, and so need no care with their separators.
        if (drawn || gaps.size() < 2 || !hasRepeats(row)) {
            sink.add(new Row(rowLine, row, drawn, depth));
        } else if (gapsMakePairs && row.length % 2 == 0) {
            for (int i = 0; i < row.length; i += 2) {
                sink.add(new Row(rowLine, Arrays.copyOfRange(row, i, i + 2), false, depth));
            }
            sink.endList();
        } else {
            throw new BadLine(
                    rowLine,
                    "the separators differ, so these may be several placements; write each on a line of its own");
        }
    }

    private static boolean hasRepeats(int[] row) {
        BitSet seen = new BitSet();
        Arrays.stream(row).forEach(seen::set);
        return seen.cardinality() < row.length;
    }

    boolean isInList() {
        return depth > 0 || values.size() > 0;
    }

    boolean isInRow() {
        return values.size() > 0;
    }

    void finish() {
        if (depth > 0) {
            throw new BadLine(openedOn, "a bracket is never closed, so the input may be cut short");
        }
    }
}
