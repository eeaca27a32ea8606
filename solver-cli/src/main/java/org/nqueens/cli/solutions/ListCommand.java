package org.nqueens.cli.solutions;

import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nqueens.NQueens;
import org.nqueens.cli.format.Format;
import org.nqueens.cli.format.Marks;
import org.nqueens.cli.format.SolutionText;
import org.nqueens.cli.format.Svg;
import org.nqueens.cli.format.TextBatcher;
import org.nqueens.cli.io.Exit;
import org.nqueens.cli.io.Output;
import org.nqueens.cli.io.ProgressDisplay;
import org.nqueens.cli.options.KernelOptions;
import org.nqueens.cli.options.Values;
import org.nqueens.model.BadInputException;
import org.nqueens.model.Board;
import org.nqueens.model.Solution;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "list", description = "List the solutions, as the queen's column in each row.")
public final class ListCommand extends SolutionsCommand {
    /** Every larger board has more solutions than a sheet holds, even unique ones, so it is refused unsearched. */
    private static final int LARGEST_WHOLE_SHEET = 11;

    @Parameters(paramLabel = "N", arity = "0..1", converter = Values.Size.class, description = "A size from 1 to 32.")
    @Nullable
    Integer size;

    @Option(names = "--limit", paramLabel = "K", description = "Stop after K solutions.")
    Long limit = Long.MAX_VALUE;

    @Option(names = "--unique", description = "List only the smallest of each solution's rotations and reflections.")
    boolean unique;

    @Option(names = "--unordered", description = "List in any order, which is faster.")
    boolean unordered;

    @Mixin
    KernelOptions kernel = new KernelOptions();

    @Override
    protected int call() {
        Format format = format(Format.COLUMNS);
        Board board = given.board(size, console);
        int n = board.size();
        if (format == Format.SVG && limit > Svg.MAX_BOARDS && board.isEmpty() && n > LARGEST_WHOLE_SHEET) {
            throw tooManyBoards();
        }
        NQueens problem = kernel.applyTo(threads.applyTo(NQueens.of(board)))
                .unique(unique)
                .onWarning(console::warn);
        // Beside solutions on a terminal or in a pager, a progress bar would only be in the way.
        return ProgressDisplay.during(
                toFile() ? console : console.quiet(), "N = " + n, "the list is not saved", show -> {
                    try (Output out = new Output(file, console)) {
                        if (format == Format.SVG) {
                            writeSheet(problem.onProgress(show), marksOf(board), out);
                        } else {
                            writeText(problem.onProgress(show), new SolutionText(format, marksOf(board)), out);
                        }
                    }
                    return Exit.DONE;
                });
    }

    /** The workers format the text, so this thread only copies it out. */
    private void writeText(NQueens problem, SolutionText text, Output out) {
        try (Stream<TextBatcher.Batch> all = problem.batches(!unordered, () -> new TextBatcher(text))) {
            Iterator<TextBatcher.Batch> batches = all.iterator();
            for (long done = 0; done < limit && batches.hasNext(); ) {
                TextBatcher.Batch batch = batches.next();
                int taken = (int) Math.min(limit - done, batch.solutions);
                out.write(batch.bytes, done == 0 ? text.format().gap().length() : 0, batch.endOf(taken));
                done += taken;
            }
        }
        out.commit();
    }

    private void writeSheet(NQueens problem, Marks marks, Output out) {
        List<Solution> boards;
        try (Stream<Solution> all = unordered ? problem.unorderedSolutions() : problem.solutions()) {
            boards = all.limit(Math.min(limit, Svg.MAX_BOARDS + 1)).toList();
        }
        if (boards.size() > Svg.MAX_BOARDS) {
            throw tooManyBoards();
        }
        if (!boards.isEmpty()) {
            out.write(Svg.of(boards, marks));
            out.commit();
        } else if (toFile()) {
            console.warn("there is no board to draw, so " + file + " is not written");
        }
    }

    private static BadInputException tooManyBoards() {
        return new BadInputException(
                "one SVG holds at most " + Svg.MAX_BOARDS + " boards; add --limit " + Svg.MAX_BOARDS + " or less");
    }
}
