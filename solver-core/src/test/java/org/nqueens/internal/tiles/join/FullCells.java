package org.nqueens.internal.tiles.join;

import java.util.Arrays;

/** Cells that all hold one count, which is as large as their ceiling allows. */
public final class FullCells {
    private FullCells() {}

    /** Each holds {@code 127 + wide}, where {@code wide} is a multiple of 255. */
    public static Cells of(int vectorBits, int rows, int wide) {
        Cells cells = new Cells(Join.loopsOf(vectorBits));
        cells.allot(rows, rows);
        for (int spilled = 0; spilled < wide; spilled += 255) {
            Arrays.fill(cells.bytes, (byte) 255);
            for (int row = 0; row < rows; row++) {
                cells.spill(row);
            }
        }
        Arrays.fill(cells.bytes, (byte) 127);
        return cells;
    }
}
