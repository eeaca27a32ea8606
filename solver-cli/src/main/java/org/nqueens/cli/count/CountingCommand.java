package org.nqueens.cli.count;

import org.jspecify.annotations.Nullable;
import org.nqueens.NQueens;
import org.nqueens.cli.io.Names;
import org.nqueens.cli.options.BoardOptions;
import org.nqueens.cli.options.Subcommand;
import org.nqueens.cli.options.ThreadOption;
import org.nqueens.cli.options.Values;
import org.nqueens.internal.text.Plural;
import org.nqueens.model.Board;
import org.nqueens.model.Engine;
import org.nqueens.model.KernelKind;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What {@code count} and {@code estimate} share: the options that say how to count. */
abstract class CountingCommand extends Subcommand {
    @Mixin
    ThreadOption threads = new ThreadOption();

    @Option(names = "--kernel", paramLabel = "K", description = Values.KERNEL_HELP)
    KernelKind kernel = KernelKind.AUTO;

    @Option(names = "--engine", paramLabel = "E", description = "auto (the default), backtrack or tiles.")
    Engine engine = Engine.AUTO;

    @Option(names = "--plan", paramLabel = "NAME", description = Values.PLAN_HELP)
    @Nullable
    String plan;

    @Mixin
    BoardOptions given = new BoardOptions();

    final NQueens problem(Board board) {
        NQueens problem =
                threads.applyTo(NQueens.of(board)).kernel(kernel).engine(engine).onWarning(console::warn);
        return plan == null ? problem : problem.plan(plan);
    }

    static String describe(String plan, KernelKind kernel, int threads) {
        return plan + ", " + Names.of(kernel) + " kernel, " + Plural.of(threads, "thread");
    }
}
