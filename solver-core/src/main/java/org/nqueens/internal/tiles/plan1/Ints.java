package org.nqueens.internal.tiles.plan1;

import java.util.Arrays;

/** A growing list of ints. It starts faster than a stream builder, and small boards build thousands. */
final class Ints {
    private int[] values = new int[64];
    private int size;

    Ints add(int value) {
        if (size == values.length) {
            grow();
        }
        values[size++] = value;
        return this;
    }

    private void grow() {
        values = Arrays.copyOf(values, size + size / 2);
    }

    int size() {
        return size;
    }

    int[] toArray() {
        return Arrays.copyOf(values, size);
    }
}
