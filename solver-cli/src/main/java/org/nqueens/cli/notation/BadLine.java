package org.nqueens.cli.notation;

import org.nqueens.model.BadInputException;

/** Input that cannot be read with certainty. */
public final class BadLine extends BadInputException {
    private static final long serialVersionUID = 1L;

    private static final int MOST_QUOTED = 40;

    public BadLine(long line, String cause) {
        super("line " + line + ": " + cause);
    }

    static BadLine damaged(long line, String text) {
        return new BadLine(
                line,
                quote(text.strip())
                        + " may be a damaged placement; mend it, or start the line with # if it is a remark");
    }

    static String quote(String text) {
        return "'" + (text.length() > MOST_QUOTED ? text.substring(0, MOST_QUOTED) + "..." : text) + "'";
    }
}
