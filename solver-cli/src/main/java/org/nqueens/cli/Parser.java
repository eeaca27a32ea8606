package org.nqueens.cli;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.nqueens.internal.text.Version;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Turns arguments into a command that is ready to run. */
final class Parser {
    private static final Map<String, Function<Console, Callable<Integer>>> COMMANDS = new LinkedHashMap<>();

    private static final List<String> HELP_WORDS = List.of("-h", "--help", "help");

    /** It needs a checkout, so only its script offers it. */
    private static final String PERF_CHECK = "perf-check";

    static {
        COMMANDS.put("count", CountCommand::new);
        COMMANDS.put("estimate", EstimateCommand::new);
        COMMANDS.put("status", StatusCommand::new);
        COMMANDS.put("merge", MergeCommand::new);
        COMMANDS.put("audit", AuditCommand::new);
        COMMANDS.put("list", ListCommand::new);
        COMMANDS.put("solve", SolveCommand::new);
        COMMANDS.put("check", CheckCommand::new);
        COMMANDS.put("bench", BenchCommand::new);
        COMMANDS.put("report", ReportCommand::new);
        COMMANDS.put("compare", CompareCommand::new);
        COMMANDS.put("info", InfoCommand::new);
    }

    private Parser() {}

    /** Throws {@link IllegalArgumentException} with a message for the user if the arguments are bad. */
    static Callable<Integer> parse(Console console, String... args) {
        List<String> words = new ArrayList<>(List.of(args));
        if (words.isEmpty()) {
            throw new IllegalArgumentException("give a board size, as in 'nqueens count 8', or see 'nqueens --help'");
        }
        if (List.of("-V", "--version").contains(words.get(0))) {
            return print(console, "nqueens " + Version.current());
        }
        if (words.removeIf(word -> HELP_WORDS.contains(word.toLowerCase(Locale.ROOT)))) {
            if (words.isEmpty()) {
                return print(console, usage(new CommandLine(new Overview())));
            }
            words.add("--help");
        }
        String name = words.get(0).equals(PERF_CHECK) ? words.remove(0) : takeCommandName(words);
        // Only the named command is built: each one adds to the time that picocli takes to start.
        return parse(
                console,
                name.equals(PERF_CHECK)
                        ? new PerfCheckCommand(console)
                        : Objects.requireNonNull(COMMANDS.get(name)).apply(console),
                "nqueens " + name,
                words);
    }

    /** Sets the options of a command that users call by the given name. */
    static Callable<Integer> parse(Console console, Callable<Integer> command, String name, List<String> words) {
        CommandLine line = new CommandLine(command)
                .setCommandName(name)
                .setExpandAtFiles(false)
                .setOptionsCaseInsensitive(true)
                .setOverwrittenOptionsAllowed(true);
        try {
            return line.parseArgs(words.toArray(String[]::new)).isUsageHelpRequested()
                    ? print(console, usage(line))
                    : command;
        } catch (ParameterException e) {
            String cause = e instanceof UnmatchedArgumentException extra
                    ? "unexpected '" + extra.getUnmatched().get(0) + "'"
                    : e.getMessage();
            throw new IllegalArgumentException(cause + "; see '" + name + " --help'", e);
        }
    }

    /** Removes the command's name from the words. Without one, the command is {@code count}. */
    private static String takeCommandName(List<String> words) {
        String first = words.get(0);
        for (int at = 0; at < (first.startsWith("-") ? words.size() : 1); at++) {
            if (COMMANDS.containsKey(words.get(at).toLowerCase(Locale.ROOT))) {
                return words.remove(at).toLowerCase(Locale.ROOT);
            }
        }
        if (!first.isEmpty() && Character.isLetter(first.charAt(0))) {
            throw new IllegalArgumentException("'" + first + "' is neither a board size nor a command ("
                    + String.join(", ", COMMANDS.keySet()) + "); see 'nqueens --help'");
        }
        return "count";
    }

    /** The commands are only described there, so they never use their console. */
    static void addCommandsTo(CommandSpec root) {
        Console console = Console.ofProcess();
        COMMANDS.forEach((name, command) -> root.addSubcommand(name, new CommandLine(command.apply(console))));
    }

    private static String usage(CommandLine line) {
        StringWriter text = new StringWriter();
        line.usage(new PrintWriter(text, true), Ansi.OFF);
        return text.toString().stripTrailing();
    }

    private static Callable<Integer> print(Console console, String text) {
        return () -> {
            console.result(text);
            return Exit.DONE;
        };
    }
}
