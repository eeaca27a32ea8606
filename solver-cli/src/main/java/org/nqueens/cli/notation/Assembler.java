package org.nqueens.cli.notation;

import java.util.Arrays;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.nqueens.model.Conflict;

/** Makes placements of lists and rows. A list is a placement's columns, some of its queens, a matrix's row or a header. */
final class Assembler {
    /**
     * Numbers, or the rank and the file of each chess square.
     *
     * @param head the text before it
     * @param depth how many brackets it stands in
     */
    @SuppressWarnings("ArrayRecordComponent") // Lists are never compared.
    record Values(long line, String head, int[] values, boolean areSquares, int depth) {}

    private static final int CHESSBOARD = 8;

    private final Reading reading;
    private final Consumer<Placement> sink;
    private final Drawings drawings;
    private @Nullable Queens queens;
    private long lastQueenOn;
    private boolean isFirst = true;

    /** A list that counts up, until what follows shows whether it heads something. */
    private @Nullable Values heldBack;

    private boolean sawHeader;
    private boolean followsRanks;

    Assembler(Reading reading, Styles styles, Consumer<Placement> sink) {
        this.reading = reading;
        this.sink = sink.andThen(placement -> isFirst = false);
        this.drawings = new Drawings(styles, drawing -> add(drawing.asPlacement()));
    }

    void add(Placement placement) {
        release();
        endPlacement();
        sink.accept(placement);
    }

    void add(long line, DrawnLine drawn) {
        followsRanks = drawn.ranks() > 0 || (followsRanks && drawn.mayBeRule());
        // Numbers that are set in past a drawing's ranks are its files.
        heldBack = drawn.ranks() > 0 && heldBack != null && !heldBack.head().isEmpty() ? null : heldBack;
        drawings.add(line, drawn);
    }

    void add(Values list) {
        boolean areFiles = followsRanks && !list.head().isEmpty();
        followsRanks = false;
        release();
        if (!countsUp(list) || Boolean.FALSE.equals(reading.header())) {
            judge(list);
        } else if (!areFiles) {
            heldBack = list;
        }
    }

    /** Such as 0,1,2,3 or c1,c2,c3,c4, with no label or bracket. */
    private static boolean countsUp(Values list) {
        int[] values = list.values();
        int step = list.areSquares() ? 2 : 1;
        return values.length > 2 * step
                && (values[0] == 0 || values[0] == 1)
                && values[2 * step] == values[0] + 2
                && IntStream.range(step, values.length)
                        .allMatch(i -> values[i] == values[i - step] + (i % step == 0 ? 1 : 0))
                && !list.head().matches(".*[:=()].*");
    }

    /** More follows the list that was held back. */
    private void release() {
        Values list = heldBack;
        heldBack = null;
        if (list == null) {
            return;
        }
        int[] values = list.values();
        // No board has the squares c0 c1 c2 c3, or r1 r2 r3 r4.
        boolean areNames = list.areSquares() && (values[0] == 0 || values[1] > Math.max(CHESSBOARD, values.length / 2));
        if (!isFirst && !sawHeader) {
            judge(list);
        } else if (reading.header() != null) {
            sawHeader = true;
        } else if (!areNames) {
            throw new BadLine(
                    list.line(), "this may be a header or a wrong placement; say which with --header or --no-header");
        }
    }

    private void judge(Values list) {
        int[] all = list.values();
        int[] values = reading.numbered() && all.length > 1 ? Arrays.copyOfRange(all, 1, all.length) : all;
        if (list.areSquares() || all.length == 2) {
            addQueens(list);
        } else if (isMatrixRow(values, list)) {
            Arrays.setAll(values, i -> '0' + values[i]);
            drawings.add(list.line(), values, 0, /* mayBeRule= */ false);
        } else if (isFirst && !reading.numbered() && mayBeNumbered(values)) {
            throw new BadLine(list.line(), "the first column may hold row numbers; if it does, add --numbered");
        } else {
            add(Placement.ofColumns(list.line(), values, reading.base()));
        }
    }

    /** Three or more columns that are all 0 or 1 are never a solution, so no valid placement is mistaken here. */
    private boolean isMatrixRow(int[] values, Values list) {
        boolean isNested = list.depth() > 1 && !list.head().endsWith(":(");
        int ones = 0;
        for (int value : values) {
            if (value != 0 && value != 1) {
                return false;
            }
            ones += value;
        }
        return isNested || drawings.isOpen() || (values.length > 2 && ones == 1 && !reading.isTyped());
    }

    /** Whether a wrong placement would, without its first value, be a solution or the row of a matrix. */
    private boolean mayBeNumbered(int[] values) {
        return values.length > DrawnLine.LEAST_WIDTH
                && !isSolution(values, 0, reading.base())
                && (IntStream.of(values).skip(1).asLongStream().sum() == 1
                        || (values[0] < 2 && (isSolution(values, 1, 0) || isSolution(values, 1, 1))));
    }

    private static boolean isSolution(int[] values, int from, int base) {
        int[] columns = Arrays.copyOfRange(values, from, values.length);
        Arrays.setAll(columns, row -> columns[row] - base);
        return IntStream.of(columns).allMatch(column -> column >= 0 && column < columns.length)
                && Conflict.find(columns).isEmpty();
    }

    /** Queens on lines of their own make a placement until they fill a board, and a row comes again. */
    private void addQueens(Values list) {
        drawings.end();
        boolean startsLine = list.line() != lastQueenOn && list.depth() < 2;
        if (queens != null && queens.endBefore(list.areSquares(), list.values()[0], startsLine)) {
            endQueens();
        }
        queens = queens == null ? new Queens(list.line(), list.areSquares(), reading.base()) : queens;
        queens.add(list.values());
        lastQueenOn = list.line();
        // Three or more squares in a list are a placement of their own.
        if (list.values().length / 2 > 2) {
            endQueens();
        }
    }

    void endQueens() {
        Queens ended = queens;
        queens = null;
        if (ended != null) {
            sink.accept(ended.take());
        }
    }

    /** Something else comes, so pairs and drawings must be whole. */
    void endPlacement() {
        endQueens();
        drawings.end();
    }

    void finish() {
        Values only = heldBack;
        heldBack = null;
        if (only != null) {
            judge(only);
        }
        endPlacement();
    }
}
