package org.nqueens.cli.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.nqueens.model.BadInputException;

/** What standard error is connected to. */
public enum Terminal {
    NONE,
    PLAIN,
    COLOUR;

    private static final int FILE_TYPE = 0xF000;
    private static final int PIPE = 0x1000;
    private static final int SOCKET = 0xC000;

    static Terminal ofStandardError() {
        if ("dumb".equals(System.getenv("TERM")) || !standardErrorIsTerminal()) {
            return NONE;
        }
        String noColour = System.getenv("NO_COLOR");
        return noColour == null || noColour.isEmpty() ? COLOUR : PLAIN;
    }

    /** Java cannot ask this of standard error. Linux tells; elsewhere the launcher does. */
    private static boolean standardErrorIsTerminal() {
        try {
            String device = Files.readSymbolicLink(Path.of("/proc/self/fd/2")).toString();
            return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
        } catch (IOException | UnsupportedOperationException e) {
            return Boolean.getBoolean("nqueens.terminal");
        }
    }

    /** Tells a closed pipe from a full disk without reading an error's text, which depends on the locale. */
    static boolean standardOutputIsPipe() {
        try {
            int type = (Integer) Files.getAttribute(Path.of("/dev/stdout"), "unix:mode") & FILE_TYPE;
            return type == PIPE || type == SOCKET;
        } catch (IOException | UnsupportedOperationException | BadInputException e) {
            return false;
        }
    }
}
