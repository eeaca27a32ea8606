package org.nqueens.internal.ledger;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.nqueens.model.Board;

/** Reads a board from {@link Board#openSquaresInHex}, which is all that a ledger knows of it. */
final class OpenSquares {
    private OpenSquares() {}

    /**
     * A board with these open squares. An open square whose lines are all closed is taken for a given queen, and what
     * no such queen closes is blocked. Rows that are damaged make some other board.
     */
    static Board toBoard(int n, String text) {
        int[] open = new int[n];
        String[] rows = text.split(",", -1);
        Arrays.setAll(open, row -> row < rows.length ? new BigInteger("0" + rows[row], 16).intValue() : 0);
        Board board = Board.empty(n);
        for (int row = 0; row < n; row++) {
            int column = Integer.numberOfTrailingZeros(open[row]);
            if (column < n && leavesOpen(board.withQueen(row, column), open)) {
                board = board.withQueen(row, column);
            }
        }
        for (int row = 0; row < n; row++) {
            for (int closed = board.openSquares(row) & ~open[row]; closed != 0; closed &= closed - 1) {
                board = board.withBlock(row, Integer.numberOfTrailingZeros(closed));
            }
        }
        return board;
    }

    private static boolean leavesOpen(Board board, int[] open) {
        return IntStream.range(0, open.length).allMatch(row -> (open[row] & ~board.openSquares(row)) == 0);
    }
}
