package org.nqueens.cli.notation;

import java.util.Arrays;
import org.nqueens.model.Limit;

/** A list of numbers that grows up to the largest placement. */
final class Ints {
    static final int MOST = (int) Limit.BUILT_SIZE.most();

    private int[] values = new int[64];
    private int size;

    void add(long line, int value) {
        if (size == MOST) {
            throw new BadLine(line, "a placement may have at most " + MOST + " queens");
        }
        if (size == values.length) {
            values = Arrays.copyOf(values, Math.min(MOST, 2 * size));
        }
        values[size++] = value;
    }

    int size() {
        return size;
    }

    /** Empties it. */
    int[] take() {
        int[] taken = Arrays.copyOf(values, size);
        values = size > 64 ? new int[64] : values;
        size = 0;
        return taken;
    }
}
