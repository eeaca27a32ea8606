package org.nqueens.cli;

import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import org.nqueens.model.CountMismatchException;

/** Runs one command line, and turns whatever goes wrong into a short message and an exit code. */
final class Cli {
    private final Console console;

    Cli(Console console) {
        this.console = console;
    }

    int run(String... args) {
        try {
            return command(args).call();
        } catch (Throwable e) {
            return report(e);
        }
    }

    /** The parser takes longer to start than a small board takes to count, so the plainest lines skip it. */
    private Callable<Integer> command(String[] args) {
        int size = args.length > 0 && args[0].equals("count") ? 1 : 0;
        boolean plain =
                (args.length - size) % 2 == 1 && !args[size].isEmpty() && Character.isDigit(args[size].charAt(0));
        CountCommand count = new CountCommand(console);
        for (int i = size + 1; plain && i < args.length; i += 2) {
            plain = count.how.set(args[i], args[i + 1]);
        }
        if (!plain) {
            return Parser.parse(console, args);
        }
        count.sizes = args[size];
        return count;
    }

    int report(Throwable thrown) {
        if (thrown instanceof Console.ReaderGone) {
            return Exit.DONE;
        }
        if (thrown instanceof CancellationException) {
            // Only a signal cancels, and then the JVM is already exiting with its own code.
            return Exit.FAILURE;
        }
        String message = thrown.getMessage() == null ? thrown.toString() : thrown.getMessage();
        if (thrown instanceof IllegalArgumentException) {
            console.error(message);
            return Exit.BAD_INPUT;
        }
        if (thrown instanceof OutOfMemoryError || thrown.getCause() instanceof OutOfMemoryError) {
            console.error("out of memory (" + message + ")", "Use fewer threads, or a larger heap: JAVA_OPTS=-Xmx4g");
        } else if (thrown instanceof CountMismatchException) {
            console.error(message, "Check this machine's memory and cooling, and try --kernel scalar.");
        } else {
            console.error(message);
        }
        return Exit.FAILURE;
    }
}
