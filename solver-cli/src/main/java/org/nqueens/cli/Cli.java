package org.nqueens.cli;

import java.util.concurrent.Callable;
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
        } catch (Exception | OutOfMemoryError e) {
            return report(e);
        }
    }

    /** The parser takes longer to start than a small board takes to count, so a bare {@code count N} skips it. */
    private Callable<Integer> command(String[] args) {
        boolean bare = args.length == 1 || (args.length == 2 && args[0].equals("count"));
        String last = bare ? args[args.length - 1] : "";
        if (last.isEmpty() || !Character.isDigit(last.charAt(0))) {
            return Parser.parse(console, args);
        }
        CountCommand count = new CountCommand(console);
        count.sizes = last;
        return count;
    }

    int report(Throwable thrown) {
        if (thrown instanceof Console.ReaderGone) {
            return Exit.DONE;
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
