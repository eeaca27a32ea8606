package org.nqueens.cli.format;

import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.nqueens.model.SolutionBatcher;

/** Growing ASCII text, as bytes. Listing writes hundreds of megabytes a second, which strings could not. */
final class Ascii {
    private byte[] bytes = new byte[256];
    private int size;
    private @Nullable ColumnPairs pairs;

    /** Takes the start of a very long list of numbers, if that need not be kept. */
    private final @Nullable Consumer<byte[]> overflow;

    Ascii(@Nullable Consumer<byte[]> overflow) {
        this.overflow = overflow;
    }

    int size() {
        return size;
    }

    Ascii add(String text) {
        return repeat(text, 1);
    }

    Ascii repeat(String text, int times) {
        reserve(text.length() * times);
        for (int time = 0; time < times; time++) {
            for (int i = 0; i < text.length(); i++) {
                bytes[size++] = (byte) text.charAt(i);
            }
        }
        return this;
    }

    Ascii number(int value) {
        return add(Integer.toString(value));
    }

    /** Adds a placement's columns, with a base and a character between them that are the same in every call, and one after. */
    Ascii numbers(int[] columns, int base, char between, char last) {
        if (columns.length <= ColumnPairs.MAX_N) {
            pairs = pairs == null ? new ColumnPairs(between, base) : pairs;
            reserve(3 * columns.length + ColumnPairs.OVERRUN);
            size = pairs.write(columns, bytes, size);
        } else {
            String separator = String.valueOf(between);
            for (int column : columns) {
                if (overflow != null && size > SolutionBatcher.BATCH_BYTES) {
                    overflow.accept(take());
                }
                number(column + base).add(separator);
            }
        }
        bytes[size - 1] = (byte) last;
        return this;
    }

    private void reserve(int more) {
        if (bytes.length - size < more) {
            bytes = Arrays.copyOf(bytes, (size + more) / 2 * 3 + 2);
        }
    }

    /** Returns the text, and starts again with none. */
    byte[] take() {
        byte[] text = Arrays.copyOf(bytes, size);
        size = 0;
        return text;
    }
}
