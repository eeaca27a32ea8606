package org.nqueens.internal.tiles;

import java.util.Arrays;
import java.util.function.BiConsumer;
import org.nqueens.internal.tiles.keys.ColourCounts;

/** Another colour's counts, with each row of them changed. */
record ChangedCounts(ColourCounts real, long ceiling, BiConsumer<Integer, long[]> change) implements ColourCounts {
    @Override
    public int[] shapesOfRows() {
        return real.shapesOfRows();
    }

    @Override
    public int[] shapesOfColumns() {
        return real.shapesOfColumns();
    }

    @Override
    public int rowShapes() {
        return real.rowShapes();
    }

    @Override
    public int columnShapes() {
        return real.columnShapes();
    }

    @Override
    public void addCounts(int rowShape, long[] sums, int shift) {
        long[] counts = new long[columnShapes()];
        real.addCounts(rowShape, counts, 0);
        change.accept(rowShape, counts);
        Arrays.setAll(sums, shape -> sums[shape] + (counts[shape] << shift));
    }
}
