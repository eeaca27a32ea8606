package org.nqueens.cli.check;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.nqueens.cli.io.Console;
import org.nqueens.cli.io.Exit;
import org.nqueens.cli.io.Input;
import org.nqueens.cli.io.Json;
import org.nqueens.cli.options.Subcommand;
import org.nqueens.model.BadInputException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "check", description = "Check placements, in any format that list and solve write.")
public final class CheckCommand extends Subcommand {
    private static final int MOST_JSON_PROBLEMS = 1000;

    private final List<Json> jsonProblems = new ArrayList<>();

    @Parameters(
            paramLabel = "FILE|COLUMN",
            arity = "1..*",
            description = "A file, - for standard input, or one placement's columns.")
    List<String> words = new ArrayList<>();

    @Option(names = "--one-based", description = "Rows and columns count from 1.")
    boolean oneBased;

    @Option(names = "--complete", description = "Also fail on a repeated or missing solution.")
    boolean complete;

    @Override
    protected int call() {
        int base = oneBased ? 1 : 0;
        Checker checker = new Checker(base, complete, this::report);
        try {
            read(new PlacementReader(base, checker));
            summarise(checker);
        } catch (Console.ReaderGone e) {
            // A problem was being written, so the verdict is known.
        }
        return checker.passed() ? Exit.DONE : Exit.NO;
    }

    private void read(PlacementReader reader) {
        String first = words.get(0);
        boolean looksLikeColumns = first.matches("[\\s\\[({]*-?\\d[^\\p{L}/]*");
        if (looksLikeColumns && (words.size() > 1 || !Files.exists(Path.of(first)))) {
            reader.readColumns(String.join(" ", words));
            return;
        }
        if (words.size() > 1) {
            throw new BadInputException("give one file, or the columns of one placement as numbers");
        }
        try (InputStream in = Input.open(first, console)) {
            reader.read(in);
        } catch (IOException e) {
            throw Input.failure(first, e);
        }
    }

    private void report(Problem problem) {
        if (!json) {
            console.resultOrStop("line " + problem.line() + ": " + problem.message());
        } else if (jsonProblems.size() < MOST_JSON_PROBLEMS) {
            jsonProblems.add(new Json().number("line", problem.line()).text("message", problem.message()));
        }
    }

    private void summarise(Checker checker) {
        if (json) {
            Json line = Json.line()
                    .number("n", checker.n())
                    .text("placements", checker.placements())
                    .text("valid", checker.valid());
            if (complete) {
                line.text("repeated", checker.repeated()).text("missing", checker.missing());
            }
            console.result(line.flag("passed", checker.passed())
                    .list("problems", jsonProblems)
                    .toString());
            return;
        }
        console.result(checker.valid() + " of " + checker.placements()
                + (checker.placements() == 1 ? " placement" : " placements") + " valid");
        if (complete) {
            boolean whole = checker.repeated() == 0 && checker.missing().signum() == 0;
            console.result(
                    whole
                            ? "every solution for N = " + checker.n() + " is there once"
                            : "solutions for N = " + checker.n() + ": " + checker.missing() + " missing, "
                                    + checker.repeated() + " repeated");
        }
    }
}
