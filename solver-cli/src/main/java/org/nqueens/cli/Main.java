package org.nqueens.cli;

import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import org.nqueens.NQueens;
import org.nqueens.cli.count.CountCommand;
import org.nqueens.cli.io.Console;
import org.nqueens.cli.io.Exit;
import picocli.CommandLine;

/** The runnable jar's entry point. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        int exit = cli().run(() -> Parser.parse(args));
        // From JDK 21 exiting first looks for a logger, which adds to every run.
        if (exit != Exit.DONE) {
            System.exit(exit);
        }
    }

    /** Runs {@code count} under another name and with a further setting. It is for solver-spark, and is no API. */
    public static int count(String name, UnaryOperator<NQueens> setting, String... args) {
        return cli().run(() -> Parser.parse(new CommandLine(new CountCommand(setting)), name, List.of(args)));
    }

    private static Cli cli() {
        Locale.setDefault(Locale.ROOT);
        // Loading picocli's converters for dates and SQL would add to every start.
        System.setProperty("picocli.converters.excludes", ".*");
        return new Cli(Console.ofProcess());
    }
}
