package org.nqueens.internal.tiles.join;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CellsTest {
    @ParameterizedTest
    @ValueSource(ints = {0, 128, 256, 512})
    void aRoundOfTheLargestCountsOnOneKeyIsNoticedAndDoesNotWrap(int bits) {
        Loops loops = Join.loopsOf(bits);
        long[] scratch = new long[loops.layout().scratchLength()];
        Arrays.fill(scratch, -1);
        for (int level = 0; level < Layout.LEVELS; level++) {
            byte[] row = new byte[Layout.GROUP];
            Arrays.fill(row, (byte) 127);
            int lanes = Cells.safeAdditions(level);

            assertThat(loops.addRows(scratch, level, 0, lanes, new char[lanes], 0, row, 0))
                    .isTrue();
            for (byte cell : row) {
                assertThat(cell & 0xFF).isEqualTo(127 + lanes * (3 << (2 * level)));
            }
        }
    }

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
        cells.addTo(1, 1, 4, 3, sums, 0, 0, 0);

        assertThat(sums).startsWith(0, 255L * spills + 127, 0);
        assertThat(cells.ceiling()).isGreaterThan(sums[1]);
        cells.bytes[Cells.startOf(1) + 5] = (byte) 128;
        assertThatThrownBy(() -> cells.spill(1)).isInstanceOf(ArithmeticException.class);
    }
}
