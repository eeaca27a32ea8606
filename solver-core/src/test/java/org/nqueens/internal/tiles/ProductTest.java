package org.nqueens.internal.tiles;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.nqueens.internal.plan.Meter;
import org.nqueens.internal.tiles.join.Cells;
import org.nqueens.internal.tiles.join.FullCells;
import org.nqueens.internal.tiles.keys.Piece;
import org.nqueens.internal.tiles.plan2.BandPlan;

class ProductTest {
    /** From four fields in a long down to one. */
    @ParameterizedTest
    @ValueSource(ints = {0, 255, 2 * 255, 4 * 255, 64 * 255, 128 * 255, 257 * 255})
    void theLargestCountsNeverCarryFromFieldToField(int wide) {
        Piece piece = Pieces.mostSpread(Pieces.ofSize(new BandPlan(18), 4, new Random(1)), 9, 9);
        Colours colours = new Colours(piece);
        long weights = 0;
        for (int rowWord = 0; rowWord < piece.rowWords(); rowWord++) {
            for (int columnWord = 0; columnWord < piece.columnWords(); columnWord++) {
                weights += Definition.weight(piece.weights(), piece.key(rowWord, columnWord));
            }
        }

        for (int bits : new int[] {0, 128, 256, 512}) {
            Cells cells = FullCells.of(bits, (int) colours.rows(), wide);
            assertThat(new Product(colours).sum(cells, 1, 0, Meter.NONE))
                    .isPositive()
                    .isEqualTo(weights * (127L + wide) * (127L + wide));
        }
    }
}
