package org.nqueens.internal.tiles;

import org.nqueens.internal.tiles.keys.Key;
import org.nqueens.internal.tiles.keys.Piece;
import org.nqueens.internal.tiles.keys.Weights;

/** Counts a piece straight from the definition, on the real board: the sum over its keys of black times white. */
public final class Definition {
    private Definition() {}

    public static long count(Piece piece) {
        long total = 0;
        for (int rowWord = 0; rowWord < piece.rowWords(); rowWord++) {
            for (int columnWord = 0; columnWord < piece.columnWords(); columnWord++) {
                Key key = piece.key(rowWord, columnWord);
                total += weight(piece.weights(), key)
                        * countKey(
                                piece.n(),
                                lines(key.evenRows(), key.oddRows()),
                                lines(key.evenColumns(), key.oddColumns()));
            }
        }
        return total;
    }

    public static int weight(Weights weights, Key key) {
        return weights.of(
                weights.rowClass(key.evenRows(), key.oddRows()),
                weights.columnClass(key.evenColumns(), key.oddColumns()));
    }

    private static long countKey(int n, long rows, long columns) {
        long all = (1L << n) - 1;
        long white = placements(0, all & ~rows, all & ~columns, 0, 0);
        return white == 0 ? 0 : white * placements(1, rows, columns, 0, 0);
    }

    private static long lines(int even, int odd) {
        long lines = 0;
        for (int i = 0; i < 16; i++) {
            lines |= (long) ((even >> i) & 1) << (2 * i) | (long) ((odd >> i) & 1) << (2 * i + 1);
        }
        return lines;
    }

    private static long placements(int colour, long rows, long columns, long diagonals, long antiDiagonals) {
        if (rows == 0) {
            return 1;
        }
        int row = Long.numberOfTrailingZeros(rows);
        long found = 0;
        for (long rest = columns; rest != 0; rest &= rest - 1) {
            int column = Long.numberOfTrailingZeros(rest);
            long diagonal = 1L << (row - column + 31);
            long anti = 1L << (row + column);
            if ((row + column) % 2 == colour && (diagonals & diagonal) == 0 && (antiDiagonals & anti) == 0) {
                found += placements(
                        colour,
                        rows & (rows - 1),
                        columns & ~(1L << column),
                        diagonals | diagonal,
                        antiDiagonals | anti);
            }
        }
        return found;
    }
}
