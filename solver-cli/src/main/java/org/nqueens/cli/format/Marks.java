package org.nqueens.cli.format;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.nqueens.model.Board;
import org.nqueens.model.Solution;

/**
 * What is shown beside a solution's own queens.
 *
 * @param board the given queens and blocked squares, if there are any
 * @param base the number of the first row and column
 */
public record Marks(@Nullable Board board, int base) {
    /** The solution's columns, with spaces between them. */
    public String columnsOf(Solution solution) {
        return IntStream.of(solution.toArray())
                .mapToObj(column -> Integer.toString(column + base))
                .collect(Collectors.joining(" "));
    }

    boolean isGiven(int row, int column) {
        return board != null && board.hasQueen(row, column);
    }

    boolean isBlocked(int row, int column) {
        return board != null && board.isBlocked(row, column);
    }
}
