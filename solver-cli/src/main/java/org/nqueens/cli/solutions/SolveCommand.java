package org.nqueens.cli.solutions;

import java.util.Optional;
import org.nqueens.NQueens;
import org.nqueens.cli.format.Format;
import org.nqueens.cli.io.Exit;
import org.nqueens.cli.io.Names;
import org.nqueens.cli.io.Output;
import org.nqueens.cli.options.Values;
import org.nqueens.model.BadInputException;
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
            converter = SizeConverter.class,
            description = "A size from 1 to 32, or to 10000000 with --any.")
    int n;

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
        try (Output out = new Output(file, console)) {
            Optional<Solution> found = trace
                    ? new Trace(n, byColumn, console::result).search()
                    : any ? NQueens.anySolution(n) : NQueens.size(n).firstSolution();
            if (found.isEmpty()) {
                console.result(format == Format.JSON ? Format.noSolutionAsJson(n) : "No solution exists");
                return Exit.NO;
            }
            out.write(format.render(byColumn ? found.get().transposed() : found.get()));
            out.commit();
        }
        return Exit.DONE;
    }

    private void refuseWhatCannotWork(Format format) {
        if (trace && any) {
            throw new BadInputException("--any does not search, so there is nothing for --trace to show");
        }
        if (trace && !toFile() && (format == Format.JSON || format == Format.SVG)) {
            throw new BadInputException("a trace would spoil the " + Names.of(format) + "; add -o FILE");
        }
        if (!any) {
            (trace ? Trace.SIZE : Limit.SIZE).require(trace ? "with --trace, N" : "without --any, N", n);
        }
        if (format.isDrawing() && n > Format.MAX_DRAWN_N) {
            throw new BadInputException("--format " + Names.of(format) + " takes N up to " + Format.MAX_DRAWN_N
                    + "; use --format columns or json");
        }
    }
}
