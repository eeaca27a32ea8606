package org.nqueens.cli.notation;

import org.nqueens.model.BadInputException;

/** Input that cannot be read with certainty. */
public final class BadLine extends BadInputException {
    private static final long serialVersionUID = 1L;

    private static final int MOST_QUOTED = 40;

    public BadLine(long line, String cause) {
        super("line " + line + ": " + cause);
    }

    static BadLine mayBeHeader(long line) {
        return new BadLine(line, "this may be a header or a wrong placement; say which with --header or --no-header");
    }

    static BadLine mayBeNumbered(long line) {
        return new BadLine(line, "the first column may hold row numbers; if it does, add --numbered");
    }

    static String quote(String text) {
        return "'" + (text.length() > MOST_QUOTED ? text.substring(0, MOST_QUOTED) + "..." : text) + "'";
    }
}
