package org.nqueens.cli.check;

import java.io.BufferedReader;
import java.io.FilterReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import org.jspecify.annotations.Nullable;
import org.nqueens.cli.io.Unicode;

/** The numbered lines of a text. */
final class Lines {
    /** Room for the largest placement, with quotes and a comma around every column. */
    static final int MAX_LENGTH = 120_000_000;

    private static final int BUFFER = 1 << 16;

    private final BufferedReader reader;
    private long number;
    private long readForLine;

    Lines(InputStream source) throws IOException {
        reader = new BufferedReader(new Guard(Unicode.reader(source)), BUFFER);
    }

    /** Stops before a line with no end fills the heap. */
    private final class Guard extends FilterReader {
        Guard(Reader in) {
            super(in);
        }

        @Override
        public int read(char[] buffer, int from, int most) throws IOException {
            int count = super.read(buffer, from, most);
            for (int i = from; i < from + count; i++) {
                // Files that were joined have byte-order marks anywhere.
                buffer[i] = buffer[i] == '\uFEFF' ? ' ' : buffer[i];
            }
            readForLine += count;
            if (readForLine > MAX_LENGTH) {
                throw new BadLine(number + 1, "a line may have at most " + MAX_LENGTH + " characters");
            }
            return count;
        }
    }

    /** Whether the text starts with a tag. Call this first. */
    boolean isMarkup() throws IOException {
        int first;
        do {
            reader.mark(1);
            first = reader.read();
        } while (first == ' ');
        reader.reset();
        return first == '<';
    }

    /** The text that has not been read as lines. */
    Reader rest() {
        return reader;
    }

    /** The next line, or null at the end. */
    @Nullable
    String next() throws IOException {
        readForLine = 0;
        String line = reader.readLine();
        if (line != null) {
            number++;
            if (line.indexOf('\0') >= 0) {
                throw new BadLine(number, "this is not text; save it as UTF-8, or as UTF-16 with a byte-order mark");
            }
        }
        return line;
    }

    /** The number of the line that was read last, from 1. */
    long number() {
        return number;
    }
}
