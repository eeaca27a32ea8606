package org.nqueens.cli.check;

import org.nqueens.model.BadInputException;

/** Input that cannot be read with certainty. */
final class BadLine extends BadInputException {
    private static final long serialVersionUID = 1L;

    private static final int MOST_QUOTED = 40;

    BadLine(long line, String cause) {
        super("line " + line + ": " + cause);
    }

    static String quote(String text) {
        return "'" + (text.length() > MOST_QUOTED ? text.substring(0, MOST_QUOTED) + "..." : text) + "'";
    }
}
