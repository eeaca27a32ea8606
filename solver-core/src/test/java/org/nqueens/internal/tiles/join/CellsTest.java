package org.nqueens.internal.tiles.join;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.stream.IntStream;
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
    void threadsSpillSideBySide() {
        int rows = 100_000;
        Cells cells = new Cells(new ScalarLoops(), rows);
        IntStream.range(0, rows).parallel().forEach(row -> {
            cells.bytes[Cells.startOf(row) + 3] = (byte) (128 + row % 128);
            cells.spill(row);
        });
        long[] counts = new long[rows];
        cells.addTo(0, rows, 3, 1, counts, 0, 1, 0);

        assertThat(counts)
                .isEqualTo(IntStream.range(0, rows)
                        .mapToLong(row -> 128 + row % 128)
                        .toArray());
        assertThat(cells.ceiling()).isGreaterThan(255);
    }

    @Test
    void aCellCountsUpToTheLargestIntAndThenThrows() {
        Cells cells = new Cells(new ScalarLoops(), 2);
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
