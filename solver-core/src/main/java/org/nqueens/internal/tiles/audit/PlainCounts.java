package org.nqueens.internal.tiles.audit;

import java.util.Arrays;
import java.util.List;
import org.nqueens.internal.plan.Meter;
import org.nqueens.internal.tiles.keys.Piece;
import org.nqueens.internal.tiles.keys.SetList;

/** Both colours' counts for every key of a small piece, on the real board, with no tree, shape or vector. */
final class PlainCounts {
    private PlainCounts() {}

    static Testimony of(Piece piece, Meter meter) {
        List<SetList> lists = piece.lists();
        PlainPanel.Axis[] taken = new PlainPanel.Axis[lists.size()];
        PlainPanel.Axis[] left = new PlainPanel.Axis[lists.size()];
        for (int which = lists.size() - 1, stride = 1; which >= 0; which--) {
            SetList list = lists.get(which);
            taken[which] = new PlainPanel.Axis(list.sets(), 0, which % 2, stride);
            left[which] = new PlainPanel.Axis(list.sets(), (1 << list.lines()) - 1, which % 2, stride);
            stride *= list.count();
        }
        long[] black = new long[Math.toIntExact(piece.keys())];
        long[] white = new long[black.length];
        new PlainPanel(piece.board(), taken[0], taken[3], meter)
                .join(new PlainPanel(piece.board(), taken[1], taken[2], meter), black);
        new PlainPanel(piece.board(), left[0], left[2], meter)
                .join(new PlainPanel(piece.board(), left[1], left[3], meter), white);
        int words = piece.columnWords();
        return new Testimony(
                piece,
                word -> Arrays.copyOfRange(black, word * words, (word + 1) * words),
                word -> Arrays.copyOfRange(white, word * words, (word + 1) * words));
    }

    /** A generous guess at the placements for one key of the fullest lattice. */
    static double placementsPerKey(Piece piece) {
        SetList sets = piece.evenRows();
        int queens = Math.max(sets.size(), sets.lines() - sets.size());
        double orders = 1;
        for (int i = 2; i <= queens; i++) {
            orders *= i;
        }
        return orders * Math.exp(-0.7 * queens * (queens - 1) / sets.lines());
    }
}
