package org.nqueens.internal.backtrack;

import java.util.ArrayList;
import java.util.List;

/**
 * Picks one of a solution's eight images: the one whose first-row queen is the edge queen nearest to a corner. That
 * only bans squares, so it costs the search nothing.
 */
final class EdgeSymmetry {
    /**
     * Which rotated images of the first queen hold a queen as well. Its mirror images cannot, as it attacks them.
     * The three combinations left out are rotations of listed ones, whose weights cover them.
     */
    private enum Tie {
        NONE(false, false, false, 8),
        RIGHT(true, false, false, 8),
        BOTTOM(false, true, false, 4),
        RIGHT_AND_BOTTOM(true, true, false, 8),
        ALL(true, true, true, 2);

        final boolean right;
        final boolean bottom;
        final boolean left;
        final int weight;

        Tie(boolean right, boolean bottom, boolean left, int weight) {
            this.right = right;
            this.bottom = bottom;
            this.left = left;
            this.weight = weight;
        }
    }

    private EdgeSymmetry() {}

    /** The first queen stands left of the middle: in the middle, it would tie with one in its own column. */
    static int firstColumns(int n) {
        return Math.max(1, n / 2);
    }

    /** Places the first queen and bans the edge squares that are nearer to a corner. */
    static Search start(int n, int first) {
        Search search = Search.wholeBoard(n).withQueen(0, first);
        int last = n - 1;
        for (int near = 0; near < first; near++) {
            search = search.without(near, 1 | 1 << last)
                    .without(last - near, 1 | 1 << last)
                    .without(last, 1 << near | 1 << (last - near));
        }
        return search;
    }

    /** Cuts a search that began at {@link #start} and has the given top rows into weighted ones that can succeed. */
    static List<Search> classes(Search search, int[] topColumns) {
        List<Search> classes = new ArrayList<>();
        if (search.n() == 1) {
            classes.add(search);
        } else if (topColumns[0] == 0) {
            classes.add(corner(search, topColumns[1]));
        } else {
            for (Tie tie : Tie.values()) {
                classes.add(tied(search, topColumns[0], tie));
            }
        }
        classes.removeIf(Search::hasEmptyRow);
        return classes;
    }

    /** Two images have a queen in this corner. They differ in whether row 1's or column 1's queen is nearer. */
    private static Search corner(Search search, int secondColumn) {
        Search oriented = search;
        for (int row = 0; row <= secondColumn; row++) {
            oriented = oriented.without(row, 1 << 1);
        }
        return oriented.weighing(8);
    }

    private static Search tied(Search search, int first, Tie tie) {
        int last = search.n() - 1;
        Search decided = decide(search, first, last, tie.right);
        decided = decide(decided, last, last - first, tie.bottom);
        return decide(decided, last - first, 0, tie.left).weighing(tie.weight);
    }

    private static Search decide(Search search, int row, int column, boolean hasQueen) {
        return hasQueen ? search.withQueen(row, column) : search.without(row, 1 << column);
    }
}
