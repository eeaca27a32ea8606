package org.nqueens.internal.tiles.join;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class CellsTest {
    @Test
    void aCellCountsUpToTheLargestIntAndThenThrows() {
        Cells cells = new Cells(new ScalarLoops());
        cells.allot(2, 2);
        cells.clear(0, 2);
        int spills = Integer.MAX_VALUE / 255;
        for (int i = 0; i < spills; i++) {
            cells.bytes[Cells.startOf(1) + 5] = (byte) 255;
            cells.spill(1);
        }
        cells.bytes[Cells.startOf(1) + 5] = 127;
        long[] sums = new long[3];
        cells.addTo(1, 1, 4, 3, sums, 0, 0);

        assertThat(sums).containsExactly(0, 255L * spills + 127, 0);
        cells.bytes[Cells.startOf(1) + 5] = (byte) 128;
        assertThatThrownBy(() -> cells.spill(1)).isInstanceOf(ArithmeticException.class);
    }
}
