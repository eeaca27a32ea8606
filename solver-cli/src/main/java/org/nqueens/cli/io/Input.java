package org.nqueens.cli.io;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.nqueens.internal.io.IoErrors;
import org.nqueens.model.BadInputException;

/** Opens the files that commands are given. One that cannot be opened is a bad argument. */
public final class Input {
    private static final int MOST_MEGABYTES = 32;

    private Input() {}

    public static InputStream open(String name, Console console) {
        if (name.equals(Output.STANDARD)) {
            return console.in();
        }
        try {
            if (Files.isDirectory(Path.of(name))) {
                throw new BadInputException("cannot read '" + name + "': it is a folder");
            }
            return Files.newInputStream(Path.of(name));
        } catch (IOException e) {
            throw new BadInputException("cannot read " + name + ": " + IoErrors.reason(e), e);
        }
    }

    /** The whole of a saved result, or of a board. */
    public static String text(String name, Console console) {
        try (InputStream in = open(name, console)) {
            byte[] bytes = in.readNBytes((MOST_MEGABYTES << 20) + 1);
            if (bytes.length > MOST_MEGABYTES << 20) {
                throw new BadInputException(name + " is past the limit of " + MOST_MEGABYTES + " MB");
            }
            StringWriter text = new StringWriter();
            Unicode.reader(new ByteArrayInputStream(bytes)).transferTo(text);
            return text.toString().replaceFirst("^\uFEFF", "");
        } catch (IOException e) {
            throw failure(name, e);
        }
    }

    public static UncheckedIOException failure(String name, IOException e) {
        return IoErrors.cannot("read", name, e);
    }
}
