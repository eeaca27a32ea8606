package org.nqueens.internal.tiles.counter;

import static org.nqueens.internal.tiles.shape.Shapes.HALVES;

import java.util.ArrayList;
import java.util.List;
import org.nqueens.internal.tiles.keys.Piece;
import org.nqueens.internal.tiles.lattice.Lattice;
import org.nqueens.internal.tiles.shape.Shapes;
import org.nqueens.internal.tiles.shape.Shapes.Slide;

/**
 * One colour of a piece: its shapes, and the quarters that they make. The lattice of odd rows makes the trees, and that of
 * even rows the probes.
 */
record Colour(Shapes rows, Shapes columns, List<Quarter> quarters) {
    /** Black's trees have the even columns. */
    static Colour black(Piece piece) {
        int side = piece.evenRows().lines();
        int[] afterEvenColumns = piece.oddColumns().sets().clone();
        for (int i = 0; i < afterEvenColumns.length; i++) {
            afterEvenColumns[i] <<= 1;
        }
        Slide slide = slideOf(piece);
        Slide columnSlide = piece.hasTranslates() && piece.n() % 2 == 1 ? Slide.KEEPING_Y_INSIDE : slide;
        return of(
                piece,
                new Shapes(side, piece.oddRows().sets(), piece.evenRows().sets(), false, slide),
                new Shapes(side, piece.evenColumns().sets(), afterEvenColumns, true, columnSlide),
                0);
    }

    /** White's trees have the odd columns. */
    static Colour white(Piece piece) {
        int side = piece.evenRows().lines();
        Slide slide = slideOf(piece);
        return of(
                piece,
                new Shapes(side, piece.oddRows().complements(), piece.evenRows().complements(), false, slide),
                new Shapes(
                        side,
                        piece.oddColumns().complements(),
                        piece.evenColumns().complements(),
                        false,
                        slide),
                1);
    }

    private static Slide slideOf(Piece piece) {
        return piece.hasTranslates() ? Slide.TO_EITHER : Slide.NONE;
    }

    /** {@code treeColumn} is the board's column in which the trees' lattice starts. That of the probes starts before it. */
    private static Colour of(Piece piece, Shapes rows, Shapes columns, int treeColumn) {
        int[] treeSquares = Lattice.squaresOf(piece.board(), 1, treeColumn);
        int[] probeSquares = Lattice.squaresOf(piece.board(), 0, treeColumn - 1);
        List<Quarter> quarters = new ArrayList<>();
        for (int rowHalf = 0; rowHalf < HALVES; rowHalf++) {
            for (int half = 0; half < HALVES; half++) {
                Lattice tree = new Lattice(rows.xs(rowHalf), columns.xs(half), treeSquares);
                Lattice probes = new Lattice(rows.ys(rowHalf), columns.ys(half), probeSquares);
                if (tree.keys() > 0) {
                    quarters.add(new Quarter(
                            tree, probes, rowHalf, half, piece.evenRows().lines()));
                }
            }
        }
        return new Colour(rows, columns, quarters);
    }
}
