package org.nqueens.cli.solutions;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.nqueens.NQueens;
import org.nqueens.cli.format.Format;
import org.nqueens.cli.format.Marks;
import org.nqueens.cli.format.SolutionText;
import org.nqueens.cli.format.Svg;
import org.nqueens.cli.io.Exit;
import org.nqueens.cli.io.Names;
import org.nqueens.cli.io.Output;
import org.nqueens.cli.io.ProgressDisplay;
import org.nqueens.cli.options.Values;
import org.nqueens.model.BadInputException;
import org.nqueens.model.Board;
import org.nqueens.model.Limit;
import org.nqueens.model.Solution;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "solve", description = "Draw the first solution.")
public final class SolveCommand extends SolutionsCommand {
    static final class SizeConverter implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            try {
                return (int) Values.whole(text, Limit.BUILT_SIZE);
            } catch (Values.Expected e) {
                throw new Values.Expected(e.getMessage() + " with --any, and otherwise from 1 to " + Limit.SIZE.most());
            }
        }
    }

    @Parameters(
            paramLabel = "N",
            arity = "0..1",
            converter = SizeConverter.class,
            description = "A size from 1 to 32, or to 10000000 with --any.")
    @Nullable
    Integer size;

    @Option(names = "--any", description = "Build some solution at once, without searching.")
    boolean any;

    @Option(names = "--by-column", description = "Fill columns first, as many textbooks do.")
    boolean byColumn;

    @Option(names = "--trace", description = "Show each try, refusal and step back, for N up to 10.")
    boolean trace;

    /** One thread is enough, but scripts may give every command the same {@code -t}. */
    @Override
    protected int call() {
        Format format = format(Format.BOARD);
        refuseWhatCannotWork(format);
        // Only a solution that is built can be larger than a board.
        Board board = any && size != null && !given.areGiven() ? null : given.board(size, console);
        int n = board != null ? board.size() : Objects.requireNonNull(size);
        Marks marks = board != null ? marksOf(board) : new Marks(null, given.base());
        try (Output out = new Output(file, console)) {
            Optional<Solution> found = board == null ? NQueens.anySolution(n) : search(board);
            if (found.isEmpty()) {
                console.result(format == Format.JSON ? Format.noSolutionAsJson(n) : "No solution exists");
                return Exit.NO;
            }
            Solution solution = byColumn ? found.get().transposed() : found.get();
            if (format == Format.SVG) {
                out.write(Svg.of(List.of(solution), marks));
            } else {
                new SolutionText(format, marks).write(solution, out::write);
            }
            out.commit();
        }
        return Exit.DONE;
    }

    /** Filling columns is filling the rows of the transposed board. */
    private Optional<Solution> search(Board board) {
        return trace
                ? new Trace(board.size(), byColumn, given.base(), console::result).search()
                : ProgressDisplay.during(
                        console,
                        "N = " + board.size(),
                        "there is no answer",
                        show -> NQueens.of(byColumn ? board.transposed() : board)
                                .onProgress(show)
                                .firstSolution());
    }

    private void refuseWhatCannotWork(Format format) {
        if (trace && given.areGiven()) {
            throw new BadInputException("--trace shows the textbook search, which starts from the empty board");
        }
        if (trace && any) {
            throw new BadInputException("--any does not search, so there is nothing for --trace to show");
        }
        if (trace && !toFile() && (format == Format.JSON || format == Format.SVG)) {
            throw new BadInputException("a trace would spoil the " + Names.of(format) + "; add -o FILE");
        }
        if (size != null && !any) {
            (trace ? Trace.SIZE : Limit.SIZE).require(trace ? "with --trace, N" : "without --any, N", size);
        }
        if (size != null && format.isDrawing() && size > Format.MAX_DRAWN_N) {
            throw new BadInputException("--format " + Names.of(format) + " takes N up to " + Format.MAX_DRAWN_N
                    + "; use --format columns or json");
        }
    }
}
