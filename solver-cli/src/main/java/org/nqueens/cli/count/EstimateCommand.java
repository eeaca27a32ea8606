package org.nqueens.cli.count;

import java.math.BigDecimal;
import java.math.MathContext;
import org.jspecify.annotations.Nullable;
import org.nqueens.cli.io.Durations;
import org.nqueens.cli.io.Exit;
import org.nqueens.cli.io.Json;
import org.nqueens.cli.io.Names;
import org.nqueens.cli.io.ProgressDisplay;
import org.nqueens.cli.options.Values;
import org.nqueens.model.Board;
import org.nqueens.model.Estimate;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "estimate", description = "Estimate a count's time and memory from a short sample.")
public final class EstimateCommand extends CountingCommand {
    @Parameters(paramLabel = "N", arity = "0..1", converter = Values.Size.class, description = "A size from 1 to 32.")
    @Nullable
    Integer n;

    @Override
    protected int call() {
        Board board = given.board(n, console);
        Estimate estimate = ProgressDisplay.during(
                console,
                "N = " + board.size(),
                "there is no estimate",
                show -> problem(board).estimate());
        BigDecimal coreHours = new BigDecimal(estimate.coreHours(), new MathContext(3));
        if (json) {
            console.result(Json.line()
                    .number("n", estimate.n())
                    .text("engine", Names.of(estimate.engine()))
                    .text("plan", estimate.plan())
                    .text("kernel", Names.of(estimate.kernel()))
                    .number("threads", estimate.threads())
                    .seconds("seconds", estimate.time())
                    .seconds("secondsLow", estimate.low())
                    .seconds("secondsHigh", estimate.high())
                    .number("coreHours", coreHours)
                    .number("leastHeapBytes", estimate.leastHeapBytes())
                    .toString());
            return Exit.DONE;
        }
        console.result("estimate:   N = " + estimate.n() + " ("
                + describe(estimate.plan(), estimate.kernel(), estimate.threads()) + ")");
        console.result("time:       " + Durations.format(estimate.time()) + " (likely "
                + Durations.format(estimate.low()) + " to " + Durations.format(estimate.high()) + ")");
        console.result("core-hours: " + coreHours.toPlainString());
        console.result("heap:       at least " + ((estimate.leastHeapBytes() >> 20) + 1) + " MB");
        return Exit.DONE;
    }
}
