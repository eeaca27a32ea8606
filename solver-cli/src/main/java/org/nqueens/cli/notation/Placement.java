package org.nqueens.cli.notation;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.nqueens.model.Board;

/**
 * Queens on a board, as they were read, with rows and columns from 0. All are on the board.
 *
 * @param rows each queen's row, or null if there is one in each row, in order
 * @param blocked the squares that a drawing shows as blocked
 */
@SuppressWarnings("ArrayRecordComponent") // Placements are never compared.
public record Placement(
        long line, Notation notation, int n, int @Nullable [] rows, int[] columns, List<Board.Square> blocked) {
    /** A solver may print each solution in several of these. */
    public enum Notation {
        COLUMNS,
        PAIRS,
        CHESS,
        FEN,
        DRAWING,
        MATRIX
    }

    static Placement of(long line, Notation notation, int n, List<Board.Square> queens, List<Board.Square> blocked) {
        return new Placement(
                line,
                notation,
                n,
                queens.stream().mapToInt(Board.Square::row).toArray(),
                queens.stream().mapToInt(Board.Square::column).toArray(),
                blocked);
    }

    public int row(int queen) {
        return rows == null ? queen : rows[queen];
    }

    /** The first rank and the first file have the number {@code base}. */
    static Placement ofChess(long line, int[] ranks, int[] files, int base, Reading reading) {
        int n = reading.sizeFor(line, ranks.length);
        int[] rows = IntStream.of(ranks).map(rank -> n - 1 - (rank - base)).toArray();
        int[] columns = IntStream.of(files).map(file -> file - base).toArray();
        if (IntStream.concat(IntStream.of(rows), IntStream.of(columns)).anyMatch(each -> each < 0 || each >= n)) {
            throw new BadLine(line, "a square is off the board of " + n + " ranks and files");
        }
        return new Placement(line, Notation.CHESS, n, rows, columns, List.of());
    }

    boolean isList() {
        return notation == Notation.PAIRS || notation == Notation.CHESS;
    }
}
