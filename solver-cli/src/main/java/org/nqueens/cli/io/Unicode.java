package org.nqueens.cli.io;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;

/** Decodes UTF-8, or the UTF-16 with a byte-order mark that Windows saves. */
public final class Unicode {
    private Unicode() {}

    public static Reader reader(InputStream source) throws IOException {
        InputStream in = new BufferedInputStream(source, 1 << 16);
        in.mark(2);
        int start = in.read() << Byte.SIZE | in.read();
        in.reset();
        return new InputStreamReader(in, start == 0xFFFE || start == 0xFEFF ? UTF_16 : UTF_8);
    }
}
