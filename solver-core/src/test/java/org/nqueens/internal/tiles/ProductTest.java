package org.nqueens.internal.tiles;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import java.util.function.UnaryOperator;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.nqueens.internal.tiles.keys.ColourCounts;
import org.nqueens.internal.tiles.keys.KeyCounter;
import org.nqueens.internal.tiles.keys.KeyCounts;
import org.nqueens.internal.tiles.keys.Piece;
import org.nqueens.internal.tiles.plan2.BandPlan;

class ProductTest {
    /** From many fields in a long down to one. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 127, 382, 637, 1147, 16447, 32767, 65662})
    void theLargestCountsNeverCarryFromFieldToField(int count) {
        Piece piece = Pieces.mostSpread(Pieces.ofSize(new BandPlan(18), 4, new Random(1)), 9, 9);
        long weights = 0;
        for (int rowWord = 0; rowWord < piece.rowWords(); rowWord++) {
            for (int columnWord = 0; columnWord < piece.columnWords(); columnWord++) {
                weights += Definition.weight(piece.weights(), piece.key(rowWord, columnWord));
            }
        }

        KeyCounter real = Pieces.counter(18, 0);
        UnaryOperator<ColourCounts> full =
                colour -> new ChangedCounts(colour, count + 1, (row, counts) -> Arrays.fill(counts, count));
        KeyCounter allFull = (whole, share, tasks, reader) -> real.count(
                whole,
                share,
                tasks,
                (counts, own) -> reader.read(
                        new KeyCounts(counts.piece(), full.apply(counts.black()), full.apply(counts.white())), own));

        assertThat(Pieces.product(piece, allFull)).isPositive().isEqualTo(weights * count * count);
    }
}
