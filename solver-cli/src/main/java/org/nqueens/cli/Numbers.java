package org.nqueens.cli;

/** Reads whole numbers from the command line. */
final class Numbers {
    private Numbers() {}

    /** Takes ASCII digits only, of any length, so that a huge number gets the same message as one just too large. */
    static int fromOneTo(int most, String name, String text) {
        long value = 0;
        for (int i = 0; i < text.length() && value <= most; i++) {
            char digit = text.charAt(i);
            value = digit >= '0' && digit <= '9' ? 10 * value + (digit - '0') : Long.MAX_VALUE;
        }
        if (value < 1 || value > most) {
            throw new IllegalArgumentException(
                    name + " must be a whole number from 1 to " + most + ", not '" + text + "'");
        }
        return (int) value;
    }
}
