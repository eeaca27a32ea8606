package org.nqueens.cli.notation;

import java.util.Arrays;
import java.util.regex.Pattern;

/**
 * A line as {@link Lexer} cuts it. {@link Grammar} looks only at the kinds.
 *
 * @param kinds a character for each token
 * @param values each token's number, or else its first character
 * @param starts where each token starts in the line, and where the last one ends
 */
@SuppressWarnings("ArrayRecordComponent") // Tokens are never compared.
record Tokens(String line, String kinds, int[] values, int[] starts) {
    int size() {
        return kinds.length();
    }

    char kind(int token) {
        return token < size() ? kinds.charAt(token) : ' ';
    }

    boolean are(Pattern rule) {
        return rule.matcher(kinds).matches();
    }

    Tokens part(int from, int to) {
        return new Tokens(
                line,
                kinds.substring(from, to),
                Arrays.copyOfRange(values, from, to),
                Arrays.copyOfRange(starts, from, to + 1));
    }

    String text() {
        return line.substring(starts[0], starts[size()]).strip();
    }

    String text(int token) {
        return line.substring(starts[token], starts[token + 1]).strip();
    }
}
