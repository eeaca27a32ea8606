package org.nqueens.cli.notation;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import org.jspecify.annotations.Nullable;
import org.nqueens.cli.io.Unicode;

/** The numbered lines of a text. A long one comes in pieces, so that memory does not grow with it. */
final class Lines {
    /** Room for the largest placement, with quotes and a comma around every column. */
    private static final int MOST_PER_LINE = 120_000_000;

    private static final int PIECE = 1 << 20;

    private final Reader reader;
    private final char[] buffer = new char[1 << 16];
    private final StringBuilder piece = new StringBuilder();
    private int at;
    private int end;
    private long number;
    private int length;
    private boolean afterReturn;
    private boolean goesOn;
    private @Nullable String unread;

    Lines(InputStream source) throws IOException {
        reader = Unicode.reader(source);
    }

    /** The next line or piece, or null at the end. A piece ends after a separator. */
    @Nullable
    String next() throws IOException {
        String back = unread;
        unread = null;
        if (back != null) {
            return back;
        }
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
        // Files that were joined have byte-order marks anywhere.
        piece.append(c == '\uFEFF' ? ' ' : c);
        goesOn = piece.length() >= PIECE && ",; \t".indexOf(c) >= 0;
        return goesOn;
    }

    /** Whether the line of the last piece has more. */
    boolean goesOn() {
        return goesOn;
    }

    /** The number of the line that was read last, from 1. */
    long number() {
        return number;
    }

    /** The text from this rest of a line on: all of it, or one JSON object, after which lines go on. */
    Reader from(String start, boolean oneObject) {
        return new Reader() {
            private @Nullable String text = start;
            private int next;
            private int depth;
            private boolean inString;
            private boolean escaped;

            @Override
            public int read(char[] into, int from, int most) throws IOException {
                int count = 0;
                while (text != null && count < most) {
                    if (next < text.length()) {
                        into[from + count++] = follow(text, text.charAt(next++));
                    } else {
                        into[from + count] = '\n';
                        count += goesOn ? 0 : 1;
                        text = next();
                        next = 0;
                    }
                }
                return count == 0 ? -1 : count;
            }

            private char follow(String line, char c) {
                inString ^= c == '"' && !escaped;
                escaped = c == '\\' && !escaped;
                depth += inString ? 0 : c == '{' ? 1 : c == '}' ? -1 : 0;
                if (oneObject && depth == 0) {
                    unread = line.substring(next);
                    text = null;
                }
                return c;
            }

            @Override
            public void close() {}
        };
    }
}
