package org.nqueens.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import org.nqueens.cli.io.Console;
import org.nqueens.cli.io.Terminal;

/** A console in memory. */
public final class Session {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();
    public final Console console;

    public Session(Terminal terminal) {
        this(terminal, new byte[0]);
    }

    private Session(Terminal terminal, byte[] input) {
        console = new Console(new ByteArrayInputStream(input), out, new PrintStream(err, true, UTF_8), () -> terminal);
    }

    static Ran run(String... args) {
        return feed(new byte[0], args);
    }

    static Ran feed(String input, String... args) {
        return feed(input.getBytes(UTF_8), args);
    }

    static Ran feed(byte[] input, String... args) {
        Session session = new Session(Terminal.NONE, input);
        int exit = new Cli(session.console).run(() -> Parser.parse(args));
        return new Ran(exit, session.out.toString(UTF_8), session.err());
    }

    public String err() {
        return err.toString(UTF_8);
    }
}
