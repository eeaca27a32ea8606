package org.nqueens.cli.format;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Writes small columns two at a time, from a table of their text. Digit by digit takes longer than the search. */
final class ColumnPairs {
    static final int MAX_N = 32;

    /** Each store writes a whole long, of which the next overwrites the rest. */
    static final int OVERRUN = Long.BYTES;

    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final int LENGTH_SHIFT = Long.SIZE - Byte.SIZE;

    /** The text of two columns, each with the separator after it, and its length in the top byte. */
    private final long[] pairs = new long[MAX_N * MAX_N];

    ColumnPairs(char separator, int base) {
        for (int pair = 0; pair < pairs.length; pair++) {
            String text = "" + (pair / MAX_N + base) + separator + (pair % MAX_N + base) + separator;
            pairs[pair] = (long) text.length() << LENGTH_SHIFT;
            for (int i = 0; i < text.length(); i++) {
                pairs[pair] |= (long) text.charAt(i) << (Byte.SIZE * i);
            }
        }
    }

    /** Writes each column and a separator, and returns where they end. */
    int write(int[] columns, byte[] to, int from) {
        int at = from;
        int odd = columns.length % 2;
        // With != the loop is not unrolled, which would cost more than these few rounds.
        for (int row = 0; row != columns.length - odd; row += 2) {
            at = put(columns[row], columns[row + 1], to, at);
        }
        // An odd one out is paired with a 0, which is then dropped with its separator.
        return odd == 0 ? at : put(columns[columns.length - 1], 0, to, at) - 2;
    }

    private int put(int first, int second, byte[] to, int at) {
        long text = pairs[first * MAX_N + second];
        LONGS.set(to, at, text);
        return at + (int) (text >>> LENGTH_SHIFT);
    }
}
