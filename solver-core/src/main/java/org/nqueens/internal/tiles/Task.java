package org.nqueens.internal.tiles;

import static org.nqueens.internal.tiles.join.Layout.GROUP;

import org.nqueens.internal.tiles.join.Layout;
import org.nqueens.internal.tiles.join.Rows;
import org.nqueens.internal.tiles.lattice.Lattice;

/**
 * One tree with all its probes.
 *
 * @param workPerKey the expected time for a key of the tree, in units that compare within a piece
 */
record Task(Lattice tree, Lattice probes, Rows rows, double workPerKey) {
    /** A run adds to about this many rows of cells: a core's share of the last cache. Its groups share their tables. */
    private static final int ROWS_PER_RUN = 1 << 15;

    double work() {
        return workPerKey * tree.keys();
    }

    /** The task for so many keys of the tree, or as many as there are. */
    Task stretch(int firstKey, int keys) {
        Lattice part = tree.stretch(firstKey, keys);
        return new Task(part, probes, new Rows(rows.first() + firstKey, part.keys(), rows.perGroup()), workPerKey);
    }

    /** How many times a list of probes goes down the tree. */
    int runs() {
        return (probes.keys() + keysPerRun() - 1) / keysPerRun();
    }

    Lattice probesOf(int run) {
        return probes.stretch(run * keysPerRun(), keysPerRun());
    }

    Rows rowsOf(int run) {
        return new Rows(rows.first() + run * keysPerRun() / GROUP * rows.perGroup(), rows.keys(), rows.perGroup());
    }

    private int keysPerRun() {
        return Math.min(Layout.RUN_KEYS, GROUP * Math.max(1, ROWS_PER_RUN / tree.keys()));
    }
}
