package org.nqueens.cli.notation;

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.nqueens.model.Conflict;

/** Decides what each row is: a placement's columns, a pair, a header, or a row of a drawing or a matrix. */
final class Assembler implements RowScanner.Sink {
    private final Reading reading;
    private final Consumer<Placement> sink;
    private final Drawings drawings;
    private long placements;
    private long titles;
    private boolean sawMatrix;
    private boolean expectsColumns;

    // The pairs of the placement that is being read.
    private final Ints pairRows = new Ints();
    private final Ints pairColumns = new Ints();
    private Placement.Notation pairsNotation = Placement.Notation.PAIRS;
    private long pairsLine;
    private int largestInPairs;

    /** A row such as 0 1 2 3, until what follows shows whether it heads something. */
    private RowScanner.@Nullable Row heldBack;

    private boolean followsRanks;
    private boolean sawHeader;

    Assembler(Reading reading, Consumer<Placement> sink) {
        this.reading = reading;
        this.sink = placement -> {
            placements++;
            sink.accept(placement);
        };
        this.drawings = new Drawings(reading, this.sink);
    }

    /** How many have been handed on, with the one that is being handed on now. */
    long placements() {
        return placements;
    }

    /** How many lone squares, as "B2" above the first placement, were taken for titles. */
    long titles() {
        return titles;
    }

    boolean isInChessList() {
        return pairRows.size() > 0 && pairsNotation == Placement.Notation.CHESS;
    }

    Drawings drawings() {
        return drawings;
    }

    /** A row that counts up beside a drawing with ranks is its files. */
    void sawRanks() {
        followsRanks = true;
        heldBack = null;
    }

    /** Takes bare zeros and ones for columns from now on, and not for a matrix. */
    void expectColumns() {
        expectsColumns = true;
    }

    @Override
    public void add(RowScanner.Row row) {
        release();
        boolean mayBeFiles = followsRanks;
        followsRanks &= row.drawn();
        int[] values = row.values();
        if (!row.drawn() && !expectsColumns && (reading.numbered() || !isMatrixRow(row)) && isRankedMatrixRow(values)) {
            if (!reading.numbered()) {
                throw BadLine.mayBeNumbered(row.line());
            }
            drawings.add(row.line(), Arrays.copyOfRange(values, 1, values.length), Placement.Notation.MATRIX);
        } else if (row.drawn() || isMatrixRow(row)) {
            endList();
            sawMatrix |= !row.drawn();
            drawings.add(row.line(), values, row.drawn() ? Placement.Notation.DRAWING : Placement.Notation.MATRIX);
        } else if (values.length == 2) {
            addQueen(row.line(), values[0], values[1], Placement.Notation.PAIRS);
        } else if (row.depth() > 0 || !countsUp(values) || Boolean.FALSE.equals(reading.header())) {
            addColumns(row.line(), reading.numbered() ? Arrays.copyOfRange(values, 1, values.length) : values);
        } else if (!mayBeFiles) {
            heldBack = row;
        }
    }

    /** More follows the row that was held back. */
    private void release() {
        RowScanner.Row row = heldBack;
        heldBack = null;
        if (row == null) {
            return;
        }
        if (placements > 0 && !sawHeader) {
            addColumns(row.line(), row.values());
        } else if (reading.header() == null) {
            throw BadLine.mayBeHeader(row.line());
        } else {
            sawHeader = true;
        }
    }

    private static boolean countsUp(int[] values) {
        return values.length > 2
                && values[0] < 2
                && IntStream.range(0, values.length).allMatch(i -> values[i] == values[0] + i);
    }

    private static boolean isRankedMatrixRow(int[] values) {
        return values.length > 4 && IntStream.of(values).skip(1).asLongStream().sum() == 1;
    }

    /** Three or more columns that are all 0 or 1 are never a solution, so no valid placement is mistaken here. */
    private boolean isMatrixRow(RowScanner.Row row) {
        int ones = 0;
        for (int value : row.values()) {
            if (value > 1) {
                return false;
            }
            ones += value;
        }
        int width = row.values().length;
        return width < 3
                ? width == 1 && ones == 1 && row.depth() > 1
                : row.depth() > 1
                        || drawings.isOpen()
                        || (!expectsColumns && (ones == 1 || sawMatrix || reading.isBoard()));
    }

    /** Queens on lines of their own make a placement until they fill a board, and a row comes again. */
    void addQueen(long line, int row, int column, Placement.Notation notation) {
        release();
        drawings.end();
        if (notation != pairsNotation) {
            endList();
            pairsNotation = notation;
        }
        int count = pairRows.size();
        if (count > 3
                && Math.max(row, largestInPairs) < count + reading.base()
                && !reading.isBoard()
                && hasEveryRow()) {
            endList();
        }
        pairsLine = pairRows.size() == 0 ? line : pairsLine;
        largestInPairs = Math.max(pairRows.size() == 0 ? 0 : largestInPairs, Math.max(row, column));
        pairRows.add(line, row);
        pairColumns.add(line, column);
    }

    private boolean hasEveryRow() {
        return IntStream.range(0, pairRows.size()).map(pairRows::get).distinct().count() == pairRows.size();
    }

    @Override
    public void endList() {
        if (pairRows.size() == 0) {
            return;
        }
        int[] rows = pairRows.take();
        int[] columns = pairColumns.take();
        if (pairsNotation == Placement.Notation.CHESS) {
            if (rows.length == 1
                    && placements == 0
                    && !reading.isBoard()
                    && rows[0] + columns[0] > 2 * reading.base()) {
                titles++;
            } else {
                sink.accept(Placement.ofChess(pairsLine, rows, columns, reading.base(), reading));
            }
            return;
        }
        if (rows.length == 1 && !reading.isBoard()) {
            addColumns(pairsLine, new int[] {rows[0], columns[0]});
            return;
        }
        int n = reading.sizeFor(pairsLine, rows.length);
        sink.accept(new Placement(
                pairsLine,
                Placement.Notation.PAIRS,
                n,
                onBoard(pairsLine, "row", rows, n),
                onBoard(pairsLine, "column", columns, n),
                List.of()));
    }

    /** Uses the values up. */
    void addColumns(long line, int[] values) {
        end();
        int n = values.length;
        if (!reading.numbered() && isNumberedSolution(values)) {
            throw BadLine.mayBeNumbered(line);
        }
        sink.accept(new Placement(
                line, Placement.Notation.COLUMNS, n, null, onBoard(line, "column", values, n), List.of()));
    }

    /** Only the first placement can raise the doubt, as it sets N for the rest. */
    private boolean isNumberedSolution(int[] values) {
        return placements == 0
                && values.length > 4
                && (values[0] == 0 || values[0] == 1)
                && !isSolution(values, 0, reading.base())
                && (isSolution(values, 1, 0) || isSolution(values, 1, 1));
    }

    private static boolean isSolution(int[] values, int from, int base) {
        int[] columns = Arrays.copyOfRange(values, from, values.length);
        Arrays.setAll(columns, row -> columns[row] - base);
        return IntStream.of(columns).allMatch(column -> column >= 0 && column < columns.length)
                && Conflict.find(columns).isEmpty();
    }

    private int[] onBoard(long line, String what, int[] values, int n) {
        int base = reading.base();
        for (int value : values) {
            if (value < base || value >= base + n) {
                boolean fitsOtherBase = IntStream.of(values).allMatch(each -> each >= 1 - base && each < 1 - base + n);
                throw new BadLine(
                        line,
                        fitsOtherBase
                                ? "the " + what + "s look numbered from " + (1 - base) + "; if they are, "
                                        + (base == 0 ? "add" : "leave out") + " --one-based"
                                : (value > Ints.MOST ? "a " + what : what + " " + value) + " is off the board: " + n
                                        + " queens have " + what + "s " + base + " to " + (base + n - 1));
            }
        }
        Arrays.setAll(values, i -> values[i] - base);
        return values;
    }

    /** Takes a placement that was read by other means. */
    void addWhole(Placement placement) {
        end();
        sink.accept(placement);
    }

    /** Something else comes, so pairs and drawings must be whole. */
    void end() {
        release();
        endList();
        drawings.end();
    }

    void passProse() {
        followsRanks = false;
        endList();
        drawings.end();
    }

    void finish() {
        RowScanner.Row only = heldBack;
        heldBack = null;
        if (only != null && !sawHeader) {
            addColumns(only.line(), only.values());
        }
        end();
    }
}
