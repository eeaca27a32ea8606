package org.nqueens.internal.tiles.counter;

import java.util.ArrayList;
import java.util.List;
import org.nqueens.internal.tiles.join.Cells;
import org.nqueens.internal.tiles.keys.KeyCounts;
import org.nqueens.internal.tiles.keys.Piece;

/** A piece, or a half of a half of one, as the shapes of its two colours. */
record Part(Piece piece, Colour black, Colour white) {
    static Part of(Piece piece) {
        return new Part(piece, Colour.black(piece), Colour.white(piece));
    }

    /** Black's, and then white's. */
    List<Quarter> quarters() {
        List<Quarter> quarters = new ArrayList<>(black.quarters());
        quarters.addAll(white.quarters());
        return quarters;
    }

    List<Pairing> pairings(Limits limits) {
        List<Pairing> pairings = new ArrayList<>();
        for (Quarter quarter : quarters()) {
            pairings.addAll(Pairing.of(quarter, limits));
        }
        return pairings;
    }

    long cellBytes() {
        long bytes = 0;
        for (Quarter quarter : quarters()) {
            bytes += quarter.cellBytes();
        }
        return bytes;
    }

    double work() {
        double work = 0;
        for (Quarter quarter : quarters()) {
            work += quarter.work();
        }
        return work;
    }

    boolean fits(Limits limits) {
        return cellBytes() <= limits.partBytes() || piece.keys() == 1;
    }

    Part half(int half) {
        return of(piece.half(half));
    }

    /** The cells are those of the {@link #quarters}. */
    KeyCounts countsIn(List<Cells> cells) {
        int blacks = black.quarters().size();
        return new KeyCounts(
                piece,
                new CellCounts(black, cells.subList(0, blacks)),
                new CellCounts(white, cells.subList(blacks, cells.size())));
    }
}
