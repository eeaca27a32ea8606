package org.nqueens.cli.notation;

import java.io.IOException;
import java.io.Reader;
import org.jspecify.annotations.Nullable;

/** The numbered lines of a text, with plain spaces. A long one comes in pieces, so that memory does not grow with it. */
final class Lines {
    /** Room for the largest placement, with quotes and a comma around every column. */
    private static final int MOST_PER_LINE = 120_000_000;

    static final int PIECE = 1 << 20;

    /** Byte-order marks, which joined files have anywhere; a zero-width space; a queen's styles; DOS's end of file. */
    private static final String INVISIBLE = "\uFEFF\u200B\uFE0E\uFE0F\u001A";

    private final Reader reader;
    private final char[] buffer = new char[1 << 16];
    private final StringBuilder piece = new StringBuilder();
    private int at;
    private int end;
    private long number;
    private int length;
    private boolean afterReturn;
    private boolean goesOn;

    Lines(Reader reader) {
        this.reader = reader;
    }

    /** The next line or piece, or null at the end. A piece ends after a separator. */
    @Nullable
    String next() throws IOException {
        if (!goesOn) {
            number++;
            length = 0;
        }
        goesOn = false;
        piece.setLength(0);
        while (at < end || fill()) {
            char c = buffer[at++];
            boolean endsLine = c == '\r' || (c == '\n' && !afterReturn);
            afterReturn = c == '\r';
            if (endsLine || (c != '\n' && add(c))) {
                return piece.toString();
            }
        }
        return length == 0 ? null : piece.toString();
    }

    private boolean fill() throws IOException {
        at = 0;
        end = reader.read(buffer);
        return end > 0;
    }

    /** Returns whether the piece is full. */
    private boolean add(char c) {
        if (c == 0) {
            throw new BadLine(number, "this is not text; save it as UTF-8, or as UTF-16 with a byte-order mark");
        }
        if (++length > MOST_PER_LINE || piece.length() > 2 * PIECE) {
            throw new BadLine(
                    number,
                    "a line may have at most " + MOST_PER_LINE + " characters, and " + PIECE + " without a separator");
        }
        piece.append(c >= ' ' && c <= '~' ? c : plain(c));
        goesOn = piece.length() >= PIECE && ",; \t".indexOf(c) >= 0;
        return goesOn;
    }

    private static char plain(char c) {
        boolean isSpace = Character.isWhitespace(c) || Character.isSpaceChar(c) || INVISIBLE.indexOf(c) >= 0;
        return isSpace ? ' ' : "│┃║".indexOf(c) >= 0 ? '|' : c;
    }

    /** Whether the line of the last piece has more. */
    boolean goesOn() {
        return goesOn;
    }

    /** The number of the line that was read last, from 1. */
    long number() {
        return number;
    }
}
