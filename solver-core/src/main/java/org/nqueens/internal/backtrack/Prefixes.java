package org.nqueens.internal.backtrack;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;
import org.nqueens.internal.plan.Meter;
import org.nqueens.model.Board;

/**
 * Cuts a listing into tasks of some thousand solutions each, in lexicographic order. There are far too many to hold,
 * so each is made when it is asked for. One thread at a time may do that.
 */
public final class Prefixes {
    /** A prefix shares its part of the listing equally among the squares of the next row. */
    private record Pending(Prefix prefix, double start, double share) {}

    private final int depth;
    private final Deque<Pending> pending = new ArrayDeque<>();
    private volatile double position;

    public Prefixes(Board board, Selection selection) {
        int n = board.size();
        // Larger boards have fewer solutions below a given number of rows. Symmetry needs the top two.
        depth = Math.max(Math.min(n, 2), n - Paths.MAX_ROWS - Math.max(0, n - 16) / 4);
        if (!board.isEmpty()) {
            pending.add(new Pending(Prefix.of(board), 0, 1));
            return;
        }
        boolean pruned = selection != Selection.ALL_IN_ORDER;
        int firsts = pruned ? EdgeSymmetry.firstColumns(n) : n;
        for (int first = 0; first < firsts; first++) {
            Search search =
                    pruned ? EdgeSymmetry.start(n, first) : Search.wholeBoard(n).withQueen(0, first);
            pending.addLast(new Pending(new Prefix(search, new int[] {first}), (double) first / firsts, 1.0 / firsts));
        }
    }

    /** The next task, or null after the last. */
    public @Nullable Prefix next(Meter meter) {
        for (Pending head = pending.pollFirst(); head != null; head = pending.pollFirst()) {
            if (head.prefix.columns.length >= depth) {
                position = head.start;
                return head.prefix;
            }
            int squares = head.prefix.nextSquares(meter);
            double share = head.share / Math.max(1, Integer.bitCount(squares));
            for (int todo = squares; todo != 0; todo ^= Integer.highestOneBit(todo)) {
                Prefix longer = head.prefix.then(Integer.SIZE - 1 - Integer.numberOfLeadingZeros(todo));
                pending.addFirst(new Pending(longer, head.start + share * (Integer.bitCount(todo) - 1), share));
            }
        }
        return null;
    }

    /** Roughly the share of the work that comes before the latest task. Safe from any thread. */
    public double position() {
        return position;
    }
}
