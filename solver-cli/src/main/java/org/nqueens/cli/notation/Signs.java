package org.nqueens.cli.notation;

import java.util.stream.IntStream;

/** What characters mean. */
final class Signs {
    /** {@code G} is how a given queen is drawn. */
    static final String QUEENS = "QqG♛♕👑";

    static final String EMPTIES = ".·_-□◻⬜";
    static final String BLOCKS = "xX";
    static final String OPENING = "[({";
    static final String CLOSING = "])}";
    static final String QUOTES = "\"'‘’“”";

    private Signs() {}

    static boolean isIn(String signs, int c) {
        return signs.indexOf(c) >= 0;
    }

    static boolean isDigit(int c) {
        return c >= '0' && c <= '9';
    }

    /** Besides spaces, a table's rules, zero-width spaces, what picks a queen's style, and DOS's end of file. */
    static boolean isSeparator(int c) {
        return c == ' '
                || isIn(",;|\u200B\uFE0E\uFE0F\u001A" + OPENING + CLOSING + QUOTES, c)
                || Character.isWhitespace(c)
                || Character.isSpaceChar(c)
                || (c >= '─' && c <= '╿');
    }

    static boolean isSquare(int c) {
        return isIn(QUEENS + EMPTIES + BLOCKS + "oO*@+&$%#•◼", c) || Character.getType(c) == Character.OTHER_SYMBOL;
    }

    /** Whether a line is as {@code list} writes it. Such lines come in millions, and need no pattern. */
    static boolean isPlainRow(String text) {
        boolean isDrawn = text.startsWith(". ") || text.startsWith("Q ");
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c != ' ' && !(isDrawn ? c == '.' || c == 'Q' : isDigit(c))) {
                return false;
            }
        }
        return text.strip().contains(" ");
    }

    static boolean areNumbers(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (!isDigit(text.charAt(i)) && !isSeparator(text.charAt(i))) {
                return false;
            }
        }
        return true;
    }

    /** Any one letter may be the queen in a row of empty squares. */
    static boolean areSquares(String text) {
        int[] signs = text.codePoints().filter(c -> !isSeparator(c)).toArray();
        int[] others = IntStream.of(signs).filter(c -> !isSquare(c)).toArray();
        long empties = IntStream.of(signs).filter(c -> isIn(EMPTIES, c)).count();
        return others.length == 0
                ? signs.length > 0
                : others.length == 1 && Character.isLetter(others[0]) && empties >= 3 && empties == signs.length - 1;
    }
}
