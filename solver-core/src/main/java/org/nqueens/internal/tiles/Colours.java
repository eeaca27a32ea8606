package org.nqueens.internal.tiles;

import java.util.ArrayList;
import java.util.List;
import org.nqueens.internal.tiles.keys.Piece;
import org.nqueens.internal.tiles.shape.Shapes;
import org.nqueens.internal.tiles.shape.Shapes.Slide;

/** A piece, as the shapes of its two colours. Black's trees have the even columns, and white's the odd ones. */
final class Colours {
    final Piece piece;
    final Colour black;
    final Colour white;
    private final int side;

    Colours(Piece piece) {
        this.piece = piece;
        this.side = piece.evenRows().lines();
        Slide slide = piece.hasTranslates() ? Slide.TO_EITHER : Slide.NONE;
        int[] afterEvenColumns = piece.oddColumns().sets().clone();
        for (int i = 0; i < afterEvenColumns.length; i++) {
            afterEvenColumns[i] <<= 1;
        }
        Slide blackSlide = piece.hasTranslates() && piece.n() % 2 == 1 ? Slide.KEEPING_Y_INSIDE : slide;
        Shapes blackRows =
                new Shapes(side, piece.oddRows().sets(), piece.evenRows().sets(), false, slide);
        Shapes blackColumns = new Shapes(side, piece.evenColumns().sets(), afterEvenColumns, true, blackSlide);
        Shapes whiteRows =
                new Shapes(side, piece.oddRows().complements(), piece.evenRows().complements(), false, slide);
        Shapes whiteColumns = new Shapes(
                side, piece.oddColumns().complements(), piece.evenColumns().complements(), false, slide);
        this.black = new Colour(blackRows, blackColumns, 0, piece.board(), 0);
        this.white = new Colour(whiteRows, whiteColumns, black.endRow(), piece.board(), 1);
    }

    /** How many rows of cells both take. */
    long rows() {
        return white.endRow();
    }

    /** After how many pieces the task's tree is wanted again. Black's serve the very next. */
    int gapOf(Task task, int whiteGap) {
        return task.rows().first() < black.endRow() ? 1 : whiteGap;
    }

    /** A task for each quarter that has keys. */
    List<Task> quarters() {
        List<Task> quarters = new ArrayList<>();
        black.addQuarters(side, quarters);
        white.addQuarters(side, quarters);
        return quarters;
    }
}
