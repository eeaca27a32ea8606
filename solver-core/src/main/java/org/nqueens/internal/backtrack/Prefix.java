package org.nqueens.internal.backtrack;

import java.util.Arrays;
import org.nqueens.internal.plan.Meter;
import org.nqueens.model.Board;

/** Queens in the top rows, and the search for what can follow them. Immutable. */
public final class Prefix {
    final Search search;
    final int[] columns;

    /** Whether most ways on may be dead ends, as on a board with blocked squares. */
    private final boolean looksAhead;

    Prefix(Search search, int[] columns) {
        this(search, columns, false);
    }

    Prefix(Search search, int[] columns, boolean looksAhead) {
        this.search = search;
        this.columns = columns;
        this.looksAhead = looksAhead;
    }

    static Prefix of(Board board) {
        return new Prefix(Search.of(board), new int[0], true);
    }

    /** The same with a queen in the next row. */
    Prefix then(int column) {
        int[] longer = Arrays.copyOf(columns, columns.length + 1);
        longer[columns.length] = column;
        return new Prefix(search.withQueen(columns.length, column), longer, looksAhead);
    }

    /** The squares of the next row that may hold a queen. */
    int nextSquares(Meter meter) {
        int squares = search.hasEmptyRow() ? 0 : search.allowed(columns.length);
        for (int rest = looksAhead ? squares : 0; rest != 0; rest &= rest - 1) {
            squares ^= then(Integer.numberOfTrailingZeros(rest)).hasSolution(0, meter) ? 0 : Integer.lowestOneBit(rest);
        }
        return squares;
    }

    boolean hasSolution(double share, Meter meter) {
        return new Position(search, (int) ((1L << columns.length) - 1)).hasSolution(share, meter);
    }

    int rowsLeft() {
        return search.n() - columns.length;
    }
}
