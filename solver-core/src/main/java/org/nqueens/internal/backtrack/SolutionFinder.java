package org.nqueens.internal.backtrack;

import java.util.function.Consumer;
import org.nqueens.internal.plan.Meter;

/**
 * The kernel that delivers solutions, by the same batched search as the one that counts them. It serves one thread,
 * and is not used again after it throws.
 */
public final class SolutionFinder {
    private final Selection selection;
    private final LowerRows lowerRows;
    private final Paths paths = new Paths();
    private final Images images;
    private final int[] columns;

    public SolutionFinder(int n, Selection selection, int vectorBits) {
        this.selection = selection;
        this.lowerRows = new LowerRows(LowerRows.batchesOf(vectorBits), Batches.MAX_BATCH, paths);
        this.images = new Images(n);
        this.columns = new int[n];
    }

    /** Delivers each solution as its columns, in an array that the receiver must neither keep nor change. */
    public void find(Prefix prefix, Consumer<int[]> receiver, Meter meter) {
        lowerRows.warmUp(meter);
        if (selection != Selection.ALL_BY_SYMMETRY) {
            descend(prefix, receiver, meter);
            return;
        }
        for (Search search : EdgeSymmetry.classes(prefix.search, prefix.columns)) {
            descend(new Prefix(search, prefix.columns), receiver, meter);
        }
    }

    private void descend(Prefix prefix, Consumer<int[]> receiver, Meter meter) {
        if (prefix.rowsLeft() > Paths.MAX_ROWS) {
            for (int todo = prefix.nextSquares(meter); todo != 0; todo &= todo - 1) {
                descend(prefix.then(Integer.numberOfTrailingZeros(todo)), receiver, meter);
            }
        } else if (!prefix.search.hasEmptyRow()) {
            System.arraycopy(prefix.columns, 0, columns, 0, prefix.columns.length);
            if (prefix.rowsLeft() == 0) {
                deliver(prefix.search.weight(), receiver);
            } else {
                finish(prefix, receiver, meter);
            }
        }
    }

    private void finish(Prefix prefix, Consumer<int[]> receiver, Meter meter) {
        lowerRows.count(prefix.search, prefix.columns.length, meter);
        if (selection != Selection.ALL_BY_SYMMETRY) {
            paths.sort();
        }
        int freeSum = columns.length * (columns.length - 1) / 2;
        for (int column : prefix.columns) {
            freeSum -= column;
        }
        for (int i = 0; i < paths.count(); i++) {
            paths.write(i, freeSum, columns);
            deliver(prefix.search.weight(), receiver);
        }
    }

    private void deliver(int weight, Consumer<int[]> receiver) {
        if (selection == Selection.ALL_BY_SYMMETRY) {
            images.forEach(columns, weight, receiver);
        } else if (selection == Selection.ALL_IN_ORDER || images.isSmallest(columns)) {
            receiver.accept(columns);
        }
    }
}
