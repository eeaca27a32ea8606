package org.nqueens.internal.tiles;

import org.nqueens.internal.plan.Meter;

/** Joins two panels into a tally, by any method. It serves one thread. */
final class Joiner {
    private final DenseJoin denseJoin;
    private final SparseJoin sparseJoin;
    private final BulkHits bulkHits;
    private final SingleHits singleHits;

    Joiner(Loops loops, Diagonals diagonals, Tally tally) {
        denseJoin = new DenseJoin(loops, diagonals, tally);
        sparseJoin = new SparseJoin(loops, diagonals);
        bulkHits = new BulkHits(loops, tally);
        singleHits = new SingleHits(loops.words(), tally);
    }

    /** Joins the sliced panel's blocks that are {@code stride} apart. Only timing samples skip any. */
    void join(Method method, Colour colour, Panel first, Panel second, int stride, double share, Meter meter) {
        // The dense join shares a block's tables among more probes if the larger panel probes. The sparse one has
        // fewer distinct diagonals in a block, and so fewer live runs, if the larger panel is sliced.
        boolean firstProbes = (method == Method.DENSE) == (first.placements() >= second.placements());
        Colour roles = firstProbes ? colour : colour.swapped();
        Panel probing = firstProbes ? first : second;
        Panel sliced = firstProbes ? second : first;
        if (method == Method.DENSE) {
            denseJoin.join(roles, (DensePanel) probing, (DensePanel) sliced, share, meter);
        } else {
            Hits hits = method == Method.SINGLE ? singleHits : bulkHits;
            sparseJoin.join(method, roles, (SparsePanel) probing, (SparsePanel) sliced, hits, stride, share, meter);
        }
    }
}
