package org.nqueens.internal.tiles.draw;

import org.nqueens.internal.tiles.keys.Key;
import org.nqueens.model.Board;

/** Finds one key's solutions by plain backtracking, a colour at a time. It serves one thread. */
final class KeySearch {
    private static final int EVEN = 0x55555555;

    private final Board board;
    private final int blackRows;
    private final int blackColumns;
    private final int[] columns;
    private long toSkip;

    KeySearch(Board board, Key key) {
        this.board = board;
        this.blackRows = lines(key.evenRows(), key.oddRows());
        this.blackColumns = lines(key.evenColumns(), key.oddColumns());
        this.columns = new int[board.size()];
    }

    private static int lines(int evens, int odds) {
        int lines = 0;
        for (int bit = 0; bit < Integer.SIZE / 2; bit++) {
            lines |= (((evens >>> bit) & 1) | ((odds >>> bit) & 1) << 1) << (2 * bit);
        }
        return lines;
    }

    /** Joins the arrangements that have these numbers among each colour's. The array is reused. */
    int[] solution(long black, long white) {
        int all = -1 >>> -columns.length;
        find(black, blackRows, blackColumns, ~EVEN);
        find(white, all ^ blackRows, all ^ blackColumns, EVEN);
        return columns;
    }

    private void find(long number, int rows, int freeColumns, int squaresOfEvenRows) {
        toSkip = number;
        if (!place(rows, freeColumns, squaresOfEvenRows, 0, 0)) {
            throw new IllegalStateException("a key has fewer arrangements than were counted");
        }
    }

    private boolean place(int rows, int freeColumns, int squaresOfEvenRows, long rising, long falling) {
        if (rows == 0) {
            return toSkip-- == 0;
        }
        int row = Integer.numberOfTrailingZeros(rows);
        int colour = row % 2 == 0 ? squaresOfEvenRows : ~squaresOfEvenRows;
        int attacked = (int) (rising >>> row | falling >>> (Integer.SIZE - row));
        for (int todo = board.openSquares(row) & colour & freeColumns & ~attacked; todo != 0; todo &= todo - 1) {
            columns[row] = Integer.numberOfTrailingZeros(todo);
            long queen = 1L << columns[row];
            if (place(
                    rows & (rows - 1),
                    freeColumns ^ (int) queen,
                    squaresOfEvenRows,
                    rising | queen << row,
                    falling | queen << (Integer.SIZE - row))) {
                return true;
            }
        }
        return false;
    }
}
