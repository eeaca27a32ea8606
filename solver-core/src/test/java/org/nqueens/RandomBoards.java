package org.nqueens;

import java.util.List;
import java.util.Random;
import java.util.function.BiPredicate;
import org.nqueens.model.Board;
import org.nqueens.model.Solution;

/** Boards for tests, and their solutions by the textbook search. */
public final class RandomBoards {
    private RandomBoards() {}

    /** Blocks squares at random, but none of one solution, whose first rows it may also give. */
    public static Board around(int n, int givenRows, double blockedShare, Random random) {
        Solution kept = NQueens.anySolution(n).orElseThrow();
        Board board = Board.empty(n);
        for (int row = 0; row < n; row++) {
            for (int column = 0; column < n; column++) {
                boolean blocks = column != kept.column(row) && random.nextDouble() < blockedShare;
                board = blocks ? board.withBlock(row, column) : board;
            }
            board = row < givenRows ? board.withQueen(row, kept.column(row)) : board;
        }
        return board;
    }

    public static Board blocking(int n, BiPredicate<Integer, Integer> isBlocked) {
        Board board = Board.empty(n);
        for (int square = 0; square < n * n; square++) {
            board = isBlocked.test(square / n, square % n) ? board.withBlock(square / n, square % n) : board;
        }
        return board;
    }

    public static List<Solution> plain(Board board) {
        return PlainSolutions.of(
                board.size(),
                (row, column) -> !board.isBlocked(row, column)
                        && board.queens().stream().allMatch(queen -> queen.row() != row || queen.column() == column));
    }
}
