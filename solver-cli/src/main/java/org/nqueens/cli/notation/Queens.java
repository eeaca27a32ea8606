package org.nqueens.cli.notation;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.nqueens.cli.notation.Placement.Notation;

/** The queens of a placement that comes as pairs, or as the ranks and files of chess squares. */
final class Queens {
    private final long line;
    private final boolean areSquares;
    private final int base;
    private final Ints rows = new Ints();
    private final Ints columns = new Ints();
    private int largest;

    Queens(long line, boolean areSquares, int base) {
        this.line = line;
        this.areSquares = areSquares;
        this.base = areSquares ? 1 : base;
    }

    void add(int[] pairs) {
        for (int i = 0; i < pairs.length; i += 2) {
            rows.add(line, pairs[i]);
            columns.add(line, pairs[i + 1]);
            largest = Math.max(largest, Math.max(pairs[i], pairs[i + 1]));
        }
    }

    /** Whether a queen starts the next placement: it is in the other notation, or these fill a board with its row. */
    boolean endBefore(boolean isSquare, int row, boolean startsLine) {
        return isSquare != areSquares
                || (startsLine && rows.size() >= DrawnLine.LEAST_WIDTH && Math.max(row, largest) < rows.size() + base);
    }

    Placement take() {
        int n = rows.size();
        if (!areSquares) {
            // A single pair is rather a list of two columns.
            return n == 1
                    ? Placement.ofColumns(line, new int[] {rows.take()[0], columns.take()[0]}, base)
                    : new Placement(
                            line,
                            Notation.PAIRS,
                            n,
                            Placement.fromZero(line, "row", rows.take(), base),
                            Placement.fromZero(line, "column", columns.take(), base));
        }
        int[] ranks = rows.take();
        if (largest > n || IntStream.of(ranks).anyMatch(rank -> rank < 1)) {
            throw new BadLine(line, "a square is off the board of " + n + " ranks and files");
        }
        // Rank 1 is the bottom row.
        Arrays.setAll(ranks, i -> n - ranks[i]);
        return new Placement(line, Notation.CHESS, n, ranks, Placement.fromZero(line, "file", columns.take(), base));
    }
}
