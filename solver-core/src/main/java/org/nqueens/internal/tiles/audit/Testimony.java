package org.nqueens.internal.tiles.audit;

import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.nqueens.internal.plan.Meter;
import org.nqueens.internal.tiles.keys.Piece;

/**
 * What fast code claims about a piece, key by key. An audit takes none of it on trust.
 *
 * @param black for a word of rows, black's count with each word of columns
 * @param white the same for white
 */
public record Testimony(Piece piece, IntFunction<long[]> black, IntFunction<long[]> white) {
    /** Gives testimony on each part of a piece in turn, which holds only until the hearer returns. */
    public interface Witness {
        void testify(Piece piece, double share, Meter meter, Consumer<Testimony> hearer);
    }
}
