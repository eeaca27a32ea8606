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
        long[] counters = new long[2 * loops.layout().lanes()];
        Arrays.fill(counters, -1);
        for (int shift = 0; shift < 2 * Layout.LEVELS; shift += 2) {
            byte[] row = new byte[Layout.GROUP];
            Arrays.fill(row, (byte) 127);
            int lanes = Cells.safeAdditions(shift);

            assertThat(loops.addRows(counters, 0, 0, 0, lanes, shift, new char[lanes], 0, row, 0))
                    .isTrue();
            assertThat(row[0] & 0xFF).isEqualTo(127 + lanes * (3 << shift));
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
