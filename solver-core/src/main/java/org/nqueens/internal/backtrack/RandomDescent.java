package org.nqueens.internal.backtrack;

import java.util.Arrays;
import java.util.random.RandomGenerator;
import org.nqueens.internal.plan.Meter;
import org.nqueens.model.Board;

/**
 * Guesses a board's total, such that the mean of many guesses is right. It searches breadth first, and wherever a level has too
 * many positions it keeps an evenly spaced sample, each of which stands for those left out. That is Knuth's random descent
 * with many paths at once, which spends no time on paths that have died. It serves one thread.
 */
final class RandomDescent {
    // A position is three longs: its free rows above its free columns, and the diagonals in use in each direction.
    private static final int LONGS = 3;

    /** The line to branch on is a row, or the one row that a column has left. */
    private final int[] rows;

    private final int[] squares;
    private final int[] open;
    private long[] level;
    private long[] next;
    private boolean hasSampled;

    RandomDescent(Board board, int mostPositions) {
        this.open = new int[board.size()];
        Arrays.setAll(open, board::openSquares);
        this.rows = new int[mostPositions];
        this.squares = new int[mostPositions];
        this.level = new long[LONGS * mostPositions];
        this.next = new long[LONGS * mostPositions];
    }

    double guess(RandomGenerator random, Meter meter) {
        long all = Integer.toUnsignedLong(Search.allColumns(open.length));
        level[0] = all << Integer.SIZE | all;
        level[1] = 0;
        level[2] = 0;
        int positions = 1;
        double weight = 1;
        for (int queens = 0; queens < open.length; queens++) {
            meter.worked(1.0 / open.length);
            int children = 0;
            for (int position = 0; position < positions; position++) {
                children += Integer.bitCount(chooseLine(position));
            }
            int kept = Math.min(children, rows.length);
            if (kept == 0) {
                return 0;
            }
            keep(positions, children, kept, random.nextInt(children));
            weight *= (double) children / kept;
            hasSampled |= kept < children;
            positions = kept;
        }
        return weight * positions;
    }

    /** Whether it has had to leave any position out. That is the same for every guess. */
    boolean hasSampled() {
        return hasSampled;
    }

    /** Takes the row with the fewest squares, unless a column has one or none. */
    private int chooseLine(int position) {
        int freeRows = (int) (level[LONGS * position] >>> Integer.SIZE);
        int once = 0;
        int twice = 0;
        int tightest = Integer.MAX_VALUE;
        for (int rest = freeRows; rest != 0; rest &= rest - 1) {
            int row = Integer.numberOfTrailingZeros(rest);
            int free = freeSquares(position, row);
            twice |= once & free;
            once |= free;
            tightest = Math.min(tightest, Integer.bitCount(free) * Integer.SIZE + row);
        }
        int row = tightest % Integer.SIZE;
        int wanted = once == (int) level[LONGS * position] ? -1 : 0;
        if (wanted != 0 && once != twice && tightest >= 2 * Integer.SIZE) {
            wanted = Integer.lowestOneBit(once ^ twice);
            row = 0;
            while (((freeRows >>> row) & 1) == 0 || (freeSquares(position, row) & wanted) == 0) {
                row++;
            }
        }
        rows[position] = row;
        squares[position] = freeSquares(position, row) & wanted;
        return squares[position];
    }

    private int freeSquares(int position, int row) {
        int at = LONGS * position;
        return open[row] & (int) (level[at] & ~(level[at + 1] >>> row) & ~(level[at + 2] >>> (Integer.SIZE - row)));
    }

    /** With a uniform start below the number of children, each child is kept with the same chance. */
    private void keep(int positions, int children, int kept, int start) {
        int credit = start;
        for (int position = 0, to = 0; position < positions; position++) {
            int from = LONGS * position;
            for (int rest = squares[position]; rest != 0; rest &= rest - 1) {
                credit += kept;
                if (credit >= children) {
                    credit -= children;
                    long queen = Long.lowestOneBit(Integer.toUnsignedLong(rest));
                    next[to++] = level[from] ^ queen ^ 1L << (Integer.SIZE + rows[position]);
                    next[to++] = level[from + 1] | queen << rows[position];
                    next[to++] = level[from + 2] | queen << (Integer.SIZE - rows[position]);
                }
            }
        }
        long[] spare = level;
        level = next;
        next = spare;
    }
}
