package org.nqueens.cli.notation;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.nqueens.model.Board;

/**
 * Queens on a board, as they were read, with rows and columns from 0. All are on the board.
 *
 * @param rows each queen's row, or null if there is one in each row, in order
 */
@SuppressWarnings("ArrayRecordComponent") // Placements are never compared.
public record Placement(long line, Notation notation, int n, int @Nullable [] rows, int[] columns) {
    /** A solver may print each solution in several of these. */
    public enum Notation {
        COLUMNS,
        PAIRS,
        CHESS,
        FEN,
        DRAWING,
        MATRIX
    }

    static Placement of(long line, Notation notation, int n, List<Board.Square> queens) {
        return new Placement(
                line,
                notation,
                n,
                queens.stream().mapToInt(Board.Square::row).toArray(),
                queens.stream().mapToInt(Board.Square::column).toArray());
    }

    /** Uses the values up. */
    static Placement ofColumns(long line, int[] values, int base) {
        return new Placement(line, Notation.COLUMNS, values.length, null, fromZero(line, "column", values, base));
    }

    /** Renumbers rows or columns in place, if all are on a board of as many. */
    static int[] fromZero(long line, String what, int[] values, int base) {
        int n = values.length;
        for (int value : values) {
            if (value < base || value >= base + n) {
                boolean fitsOtherBase = IntStream.of(values).allMatch(each -> each >= 1 - base && each < 1 - base + n);
                throw new BadLine(
                        line,
                        fitsOtherBase
                                ? "the " + what + "s look numbered from " + (1 - base) + "; if they are, "
                                        + (base == 0 ? "add" : "leave out") + " --one-based"
                                : (Math.abs(value) > Ints.MOST ? "a " + what : what + " " + value)
                                        + " is off the board: " + n + " queens have " + what + "s " + base + " to "
                                        + (base + n - 1));
            }
        }
        Arrays.setAll(values, i -> values[i] - base);
        return values;
    }

    public int row(int queen) {
        return rows == null ? queen : rows[queen];
    }
}
