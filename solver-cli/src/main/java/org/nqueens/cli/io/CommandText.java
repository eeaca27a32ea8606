package org.nqueens.cli.io;

import java.io.File;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.nqueens.model.Board;

/** Writes commands of this program that the user can paste into a POSIX shell. */
public final class CommandText {
    private CommandText() {}

    /** The word as it must be typed. Nothing in it can run, or steer the terminal. */
    public static String quoted(Object word) {
        String text = word.toString();
        if (text.matches("[\\w./,:=+@%-]+")) {
            return text;
        }
        String inner = Pattern.compile("\\p{Cc}")
                .matcher(text.replace("'", "'\\''"))
                .replaceAll(control -> Matcher.quoteReplacement(
                        "'$'\\u%04x''".formatted((int) control.group().charAt(0))));
        return "'" + inner + "'";
    }

    /** The options that put a board's queens and blocked squares on it, each after a space. */
    public static String optionsOf(Board board) {
        StringBuilder options = new StringBuilder();
        for (Board.Square queen : board.queens()) {
            options.append(" --queen ").append(queen.row()).append(',').append(queen.column());
        }
        for (Board.Square block : board.blocks()) {
            options.append(" --block ").append(block.row()).append(',').append(block.column());
        }
        return options.toString();
    }

    /** The command with these arguments, which are quoted already, started in the way that this process was. */
    public static String of(String arguments) {
        return program("") + " " + arguments;
    }

    /** The same with an option for the JVM. */
    public static String of(String jvmOption, String arguments) {
        return program(jvmOption) + " " + arguments;
    }

    private static String program(String jvmOption) {
        String launcher = System.getProperty("nqueens.launcher");
        String classes = System.getProperty("java.class.path", "");
        if (launcher == null && classes.endsWith(".jar") && !classes.contains(File.pathSeparator)) {
            return ("java " + jvmOption).strip() + " -jar " + quoted(classes);
        }
        return (jvmOption.isEmpty() ? "" : "JAVA_OPTS=" + jvmOption + " ")
                + (launcher == null ? "nqueens" : quoted(shortest(launcher)));
    }

    /** A shell gives a script its whole path even if it found it by name. */
    private static String shortest(String launcher) {
        int slash = launcher.lastIndexOf('/');
        List<String> path =
                List.of(Objects.requireNonNullElse(System.getenv("PATH"), "").split(":", -1));
        return slash > 0 && path.contains(launcher.substring(0, slash)) ? launcher.substring(slash + 1) : launcher;
    }
}
