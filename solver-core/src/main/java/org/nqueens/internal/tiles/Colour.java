package org.nqueens.internal.tiles;

import static org.nqueens.internal.tiles.join.Layout.GROUP;
import static org.nqueens.internal.tiles.shape.Shapes.HALVES;

import java.util.List;
import org.nqueens.internal.tiles.join.Cells;
import org.nqueens.internal.tiles.join.Rows;
import org.nqueens.internal.tiles.lattice.Lattice;
import org.nqueens.internal.tiles.shape.Shapes;
import org.nqueens.model.Board;

/**
 * One colour of a piece: its shapes, and where their counts lie among the cells.
 *
 * <p>The lattice of odd rows makes the trees, and that of even rows the probes. Each half of the rows' shapes with each
 * half of the columns' is a <em>quarter</em>, which one join fills.
 */
final class Colour {
    private static final int QUARTERS = HALVES * HALVES;

    final Shapes rows;
    final Shapes columns;

    /** Where each quarter's rows of cells start, and where the last one's end. */
    private final long[] firstRows = new long[QUARTERS + 1];

    private final int[] treeSquares;
    private final int[] probeSquares;

    /** {@code treeColumn} is the board's column in which the trees' lattice starts. That of the probes starts before it. */
    Colour(Shapes rows, Shapes columns, long firstRow, Board board, int treeColumn) {
        this.treeSquares = Lattice.squaresOf(board, 1, treeColumn);
        this.probeSquares = Lattice.squaresOf(board, 0, treeColumn - 1);
        this.rows = rows;
        this.columns = columns;
        firstRows[0] = firstRow;
        for (int quarter = 0; quarter < QUARTERS; quarter++) {
            long groups = (probes(quarter).keys() + GROUP - 1L) / GROUP;
            firstRows[quarter + 1] = firstRows[quarter] + groups * tree(quarter).keys();
        }
    }

    private Lattice tree(int quarter) {
        return new Lattice(rows.xs(quarter / HALVES), columns.xs(quarter % HALVES), treeSquares);
    }

    private Lattice probes(int quarter) {
        return new Lattice(rows.ys(quarter / HALVES), columns.ys(quarter % HALVES), probeSquares);
    }

    /** A quarter's rows go group by group, and within a group by the tree's keys. */
    private int firstRow(int quarter) {
        return (int) firstRows[quarter];
    }

    long endRow() {
        return firstRows[QUARTERS];
    }

    void addQuarters(int side, List<Task> tasks) {
        for (int quarter = 0; quarter < QUARTERS; quarter++) {
            Lattice tree = tree(quarter);
            Lattice probes = probes(quarter);
            if (tree.keys() > 0) {
                // A fit to the time for a cell. Trees make it grow more slowly than the pairs.
                double perCell = 100 + Math.pow(tree.placementsPerKey(side) * probes.placementsPerKey(side), 0.7);
                Rows quarterRows = new Rows(firstRow(quarter), tree.keys(), tree.keys());
                tasks.add(new Task(tree, probes, quarterRows, perCell * probes.keys()));
            }
        }
    }

    /** The counts of one word of rows with each word of columns. */
    long[] countsOf(int rowWord, Cells cells) {
        long[] ofShapes = new long[columns.count()];
        addCounts(rows.ofWord(rowWord), cells, ofShapes, 0);
        long[] ofWords = new long[columns.words()];
        for (int word = 0; word < ofWords.length; word++) {
            ofWords[word] = ofShapes[columns.ofWord(word)];
        }
        return ofWords;
    }

    /** Adds the counts of one shape of rows, shifted left, to a sum for each shape of columns. */
    void addCounts(int rowShape, Cells cells, long[] sums, int shift) {
        int rowHalf = rowShape < rows.first(1) ? 0 : 1;
        int x = (rowShape - rows.first(rowHalf)) / rows.ys(rowHalf).length;
        int y = (rowShape - rows.first(rowHalf)) % rows.ys(rowHalf).length;
        for (int half = 0; half < HALVES; half++) {
            int xs = columns.xs(half).length;
            int ys = columns.ys(half).length;
            int perGroup = rows.xs(rowHalf).length * xs;
            for (int done = 0, length; done < ys; done += length) {
                int key = y * ys + done;
                int row = firstRow(rowHalf * HALVES + half) + key / GROUP * perGroup + x * xs;
                length = Math.min(ys - done, GROUP - key % GROUP);
                cells.addTo(row, xs, key % GROUP, length, sums, columns.first(half) + done, ys, shift);
            }
        }
    }
}
