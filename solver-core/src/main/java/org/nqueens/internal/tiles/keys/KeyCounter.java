package org.nqueens.internal.tiles.keys;

import java.util.concurrent.CompletableFuture;
import org.nqueens.internal.plan.Tasks;

/**
 * A piece goes in, and both colours' counts for each key come out. The join and the plain code implement this. The
 * product and the audit read the counts. Thread-safe.
 */
public interface KeyCounter {
    /** Makes a number of some counts, which hold only until its future is done. */
    interface Reader {
        /** The share is that of the unit, for the reader's own tasks to report. */
        CompletableFuture<Long> read(KeyCounts counts, double share);
    }

    /**
     * Shows the reader every key of the piece once, and adds up its numbers. A piece that is too large for the heap is
     * shown in parts, in any order and perhaps at the same time.
     *
     * @param share the piece's share of its unit
     */
    CompletableFuture<Long> count(Piece piece, double share, Tasks tasks, Reader reader);
}
