package org.nqueens.internal.plan;

import java.util.Arrays;
import org.nqueens.model.Board;

/**
 * A quick proof that a board has no solution. N queens take N different lines of each of the four directions, so any two
 * directions must have N lines that pair off through open squares. A search can take days to find out that they do not.
 */
public final class Matchings {
    private static final int DIRECTIONS = 4;

    /** For each line of one direction, the lines of the other that it meets in an open square. */
    private final long[] meets = new long[Long.SIZE];

    /** For each line of the other direction, the line that it is paired with. */
    private final int[] partners = new int[Long.SIZE];

    private long tried;

    private Matchings(Board board, int direction, int other) {
        Arrays.fill(partners, -1);
        for (int row = 0; row < board.size(); row++) {
            for (int open = board.openSquares(row); open != 0; open &= open - 1) {
                int column = Integer.numberOfTrailingZeros(open);
                int[] lines = {row, column, row + column, Plan.MAX_N + row - column};
                meets[lines[direction]] |= 1L << lines[other];
            }
        }
    }

    /** If this is false, the board may still have no solution. */
    public static boolean ruleOut(Board board) {
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            for (int other = 0; other < direction; other++) {
                if (new Matchings(board, direction, other).mostPairs() < board.size()) {
                    return true;
                }
            }
        }
        return false;
    }

    private int mostPairs() {
        int pairs = 0;
        for (int line = 0; line < meets.length; line++) {
            tried = 0;
            pairs += findPartner(line) ? 1 : 0;
        }
        return pairs;
    }

    /** Takes a free line, or one whose partner can find another (Kuhn's algorithm). */
    private boolean findPartner(int line) {
        while ((meets[line] & ~tried) != 0) {
            int other = Long.numberOfTrailingZeros(meets[line] & ~tried);
            tried |= 1L << other;
            if (partners[other] < 0 || findPartner(partners[other])) {
                partners[other] = line;
                return true;
            }
        }
        return false;
    }
}
