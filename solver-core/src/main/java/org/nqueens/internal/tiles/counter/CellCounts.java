package org.nqueens.internal.tiles.counter;

import static org.nqueens.internal.tiles.join.Layout.GROUP;

import java.util.List;
import org.nqueens.internal.tiles.join.Cells;
import org.nqueens.internal.tiles.keys.ColourCounts;
import org.nqueens.internal.tiles.shape.Shapes;

/** Reads a colour's counts from the cells of each of its quarters. */
record CellCounts(Colour colour, List<Cells> cells) implements ColourCounts {
    @Override
    public int[] shapesOfRows() {
        return colour.rows().ofWords();
    }

    @Override
    public int[] shapesOfColumns() {
        return colour.columns().ofWords();
    }

    @Override
    public int rowShapes() {
        return colour.rows().count();
    }

    @Override
    public int columnShapes() {
        return colour.columns().count();
    }

    @Override
    public long ceiling() {
        long ceiling = 0;
        for (Cells quarter : cells) {
            ceiling = Math.max(ceiling, quarter.ceiling());
        }
        return ceiling;
    }

    @Override
    public void addCounts(int rowShape, long[] sums, int shift) {
        Shapes rows = colour.rows();
        int rowHalf = rowShape < rows.first(1) ? 0 : 1;
        int x = (rowShape - rows.first(rowHalf)) / rows.ys(rowHalf).length;
        int y = (rowShape - rows.first(rowHalf)) % rows.ys(rowHalf).length;
        for (int i = 0; i < cells.size(); i++) {
            Quarter quarter = colour.quarters().get(i);
            if (quarter.rowHalf() == rowHalf) {
                addCounts(quarter, cells.get(i), x, y, sums, shift);
            }
        }
    }

    private void addCounts(Quarter quarter, Cells from, int x, int y, long[] sums, int shift) {
        Shapes columns = colour.columns();
        int xs = columns.xs(quarter.columnHalf()).length;
        int ys = columns.ys(quarter.columnHalf()).length;
        for (int done = 0, length; done < ys; done += length) {
            int key = y * ys + done;
            int row = key / GROUP * quarter.tree().keys() + x * xs;
            length = Math.min(ys - done, GROUP - key % GROUP);
            from.addTo(row, xs, key % GROUP, length, sums, columns.first(quarter.columnHalf()) + done, ys, shift);
        }
    }
}
