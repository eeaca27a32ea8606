package org.nqueens.cli.format;

import org.jspecify.annotations.Nullable;
import org.nqueens.model.Board;

/**
 * What is shown beside a solution's own queens.
 *
 * @param board the given queens and blocked squares, if there are any
 * @param base the number of the first row and column
 */
public record Marks(@Nullable Board board, int base) {
    boolean isGiven(int row, int column) {
        return board != null && board.hasQueen(row, column);
    }

    boolean isBlocked(int row, int column) {
        return board != null && board.isBlocked(row, column);
    }
}
