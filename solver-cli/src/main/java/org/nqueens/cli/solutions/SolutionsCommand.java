package org.nqueens.cli.solutions;

import org.jspecify.annotations.Nullable;
import org.nqueens.cli.format.Format;
import org.nqueens.cli.format.Marks;
import org.nqueens.cli.io.Output;
import org.nqueens.cli.options.BoardOptions;
import org.nqueens.cli.options.Subcommand;
import org.nqueens.cli.options.ThreadOption;
import org.nqueens.model.BadInputException;
import org.nqueens.model.Board;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What {@code list}, {@code solve} and {@code sample} share: the options that say how and where solutions are written. */
abstract class SolutionsCommand extends Subcommand {
    @Option(
            names = "--format",
            paramLabel = "F",
            order = INHERITED,
            description = "columns, board, matrix, json or svg. A file named *.svg implies svg.")
    @Nullable
    Format named;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            order = INHERITED,
            description = "Write to a file, which a failed run leaves as it was.")
    String file = Output.STANDARD;

    @Mixin
    ThreadOption threads = new ThreadOption();

    @Mixin
    BoardOptions given = new BoardOptions();

    final Marks marksOf(Board board) {
        return new Marks(given.areGiven() ? board : null, given.base());
    }

    final Format format(Format usual) {
        if (json && named != null && named != Format.JSON) {
            throw new BadInputException("--json means --format json; leave out one of the two options");
        }
        return named != null
                ? named
                : json ? Format.JSON : Output.extensionOf(file).equals("svg") ? Format.SVG : usual;
    }

    final boolean toFile() {
        return !file.equals(Output.STANDARD);
    }
}
