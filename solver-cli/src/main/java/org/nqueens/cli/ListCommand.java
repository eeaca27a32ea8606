package org.nqueens.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nqueens.cli.format.Format;
import org.nqueens.cli.format.Svg;
import org.nqueens.cli.format.TextBatcher;
import org.nqueens.internal.engine.PlanType;
import org.nqueens.internal.count.Request;
import org.nqueens.internal.solutions.Listing;
import org.nqueens.internal.solutions.SolutionStream;
import org.nqueens.model.Solution;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "List the solutions, as the queen's column in each row.", sortOptions = false)
final class ListCommand implements PlainLine.Command {
    /** Every larger board has more solutions than a sheet holds, even unique ones, so it is refused unsearched. */
    private static final int LARGEST_WHOLE_SHEET = 11;

    private final Console console;

    @Parameters(paramLabel = "N", description = "A size from 1 to 32.")
    String size = "";

    @Option(names = "--limit", paramLabel = "K", description = "Stop after K solutions.")
    @Nullable
    String limit;

    @Option(names = "--unique", description = "List only the smallest of each solution's rotations and reflections.")
    boolean unique;

    @Option(names = "--unordered", description = "List in any order, which is faster.")
    boolean unordered;

    @Mixin
    FormatOptions output = new FormatOptions();

    @Mixin
    KernelOptions workers = new KernelOptions();

    @Mixin
    CommonOptions common = new CommonOptions();

    ListCommand(Console console) {
        this.console = console;
    }

    @Override
    public void setSize(String text) {
        size = text;
    }

    @Override
    public boolean set(String option, String value) {
        return workers.set(option, value);
    }

    @Override
    public boolean setFlag(String option) {
        boolean known = option.equals("--unordered");
        unordered |= known;
        return known;
    }

    @Override
    public Integer call() {
        Request request = new Request(Sizes.size(size));
        Format format = output.format(common, Format.COLUMNS);
        long most = limit == null ? Long.MAX_VALUE : Numbers.between(0, Numbers.HUGE, "--limit", limit);
        if (format == Format.SVG && most > Svg.MAX_BOARDS && request.n > LARGEST_WHOLE_SHEET) {
            throw tooManyBoards();
        }
        request.unique = unique;
        request.threads = workers.threads.count();
        request.kernel = workers.kernelFor(PlanType.BACKTRACK_1, request.n);
        // Beside solutions on a terminal or in a pager, a progress bar would only be in the way.
        boolean quiet = common.quiet || !output.toFile();
        return ProgressDisplay.during(
                console, quiet, "N = " + request.n, Stop.losing("the list is not saved"), show -> {
                    request.onProgress = show;
                    return write(request, format, most);
                });
    }

    private int write(Request request, Format format, long most) {
        try (Output out = Output.open(output.file, console)) {
            if (format == Format.SVG) {
                writeSheet(request, most, out);
            } else if (most > 0) {
                writeText(request, format, most, out);
            }
            out.commit();
        }
        return Exit.DONE;
    }

    /** The workers format the text, so this thread only copies it out. */
    private void writeText(Request request, Format format, long most, Output out) {
        try (Listing<TextBatcher.Batch> listing = new Listing<>(request, !unordered, () -> new TextBatcher(format))) {
            for (long left = most; left > 0; ) {
                TextBatcher.Batch batch = listing.next();
                if (batch == null) {
                    return;
                }
                int taken = (int) Math.min(left, batch.solutions);
                out.write(batch.bytes, left == most ? format.gap().length() : 0, batch.endOf(taken));
                left -= taken;
            }
        }
    }

    private void writeSheet(Request request, long most, Output out) {
        List<Solution> boards = new ArrayList<>();
        try (Stream<Solution> all = SolutionStream.of(request, !unordered)) {
            all.limit(Math.min(most, Svg.MAX_BOARDS + 1)).forEach(boards::add);
        }
        if (boards.size() > Svg.MAX_BOARDS) {
            throw tooManyBoards();
        }
        if (!boards.isEmpty()) {
            out.write(Svg.of(boards));
        }
    }

    private static IllegalArgumentException tooManyBoards() {
        return new IllegalArgumentException(
                "one SVG holds at most " + Svg.MAX_BOARDS + " boards; add --limit " + Svg.MAX_BOARDS + " or less");
    }
}
