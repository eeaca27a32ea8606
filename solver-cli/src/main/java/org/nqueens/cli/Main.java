package org.nqueens.cli;

import java.util.Locale;

/** The runnable jar's entry point. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        Locale.setDefault(Locale.ROOT);
        System.exit(new Cli(Console.ofProcess()).run(args));
    }
}
