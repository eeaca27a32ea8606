package org.nqueens.cli.count;

import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.nqueens.NQueens;
import org.nqueens.cli.io.Durations;
import org.nqueens.cli.io.Exit;
import org.nqueens.cli.io.Json;
import org.nqueens.cli.io.Names;
import org.nqueens.cli.io.ProgressDisplay;
import org.nqueens.cli.options.Shards;
import org.nqueens.model.BadInputException;
import org.nqueens.model.Board;
import org.nqueens.model.CountResult;
import org.nqueens.model.Subtotals;
import org.nqueens.model.TimeLimitException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "count", description = "Count the solutions for a board size, or for a range of sizes.")
public final class CountCommand extends CountingCommand {
    enum Split {
        FIRST_COLUMN,
        SYMMETRY
    }

    private final UnaryOperator<NQueens> furtherSetting;

    @Option(names = "--unique", description = "Count up to rotation and reflection.")
    boolean unique;

    @Option(names = "--verify", description = "Count with both engines, and fail if they differ.")
    boolean verify;

    @Option(names = "--checkpoint", paramLabel = "FILE", description = "Save in a ledger. The same command resumes.")
    @Nullable
    Path ledger;

    @Option(
            names = "--time-limit",
            paramLabel = "TIME",
            description = "Save and exit 4 after so long, as in 90s or 12h.")
    @Nullable
    Duration timeLimit;

    @Option(
            names = "--shard",
            paramLabel = "I/K",
            converter = Shards.Converter.class,
            description = "Count only shard I of K, from 1, or several: 2-3/4. See merge.")
    @Nullable
    Shards shards;

    @Option(names = "--by", paramLabel = "KIND", description = "Print subtotals: first-column or symmetry.")
    @Nullable
    Split split;

    public CountCommand() {
        this(UnaryOperator.identity());
    }

    public CountCommand(UnaryOperator<NQueens> furtherSetting) {
        this.furtherSetting = furtherSetting;
    }

    @Override
    protected int call() {
        if (isRange() && (ledger != null || split != null || given.areGiven())) {
            throw new BadInputException("--checkpoint, --by and a board each go with one N, not a range");
        }
        if (split != null && (shards != null || unique)) {
            throw new BadInputException("--by goes with neither --shard nor --unique");
        }
        if (timeLimit != null) {
            console.finishWithin(timeLimit);
        }
        try {
            forEachBoard(this::count);
            return Exit.DONE;
        } catch (TimeLimitException e) {
            console.remark(String.valueOf(e.getMessage()));
            console.stopWaiting();
            return Exit.INCOMPLETE;
        }
    }

    @Override
    public boolean readsLedgers() {
        return ledger != null;
    }

    private void count(Board board) {
        if (split != null) {
            print(
                    split,
                    watching(
                            board,
                            "",
                            split == Split.SYMMETRY ? NQueens::countBySymmetry : NQueens::countByFirstColumn));
        } else if (shards != null) {
            for (int number : shards.numbers()) {
                countShard(board, number, shards.count());
            }
        } else {
            print(watching(board, "", NQueens::count));
        }
    }

    private void print(Split by, Subtotals parts) {
        Json counts = new Json();
        parts.counts().forEach((key, count) -> {
            String name = by == Split.FIRST_COLUMN ? Integer.toString(Integer.parseInt(key) + given.base()) : key;
            counts.text(name, count);
            if (!json) {
                console.result(name + " " + count);
            }
        });
        if (json) {
            Json line = Json.line()
                    .number("n", parts.n())
                    .text("by", Names.of(by))
                    .object("counts", counts)
                    .text("total", parts.total());
            console.result((verify ? line.flag("verified", true) : line)
                    .flag("matchesPublished", parts.matchesPublished() ? Boolean.TRUE : null)
                    .toString());
        }
        noteVerified(parts.n());
    }

    private void noteVerified(int n) {
        if (verify) {
            console.note("N = " + n + ": both engines agree");
        }
    }

    private void countShard(Board board, int number, int count) {
        int n = board.size();
        watching(board, ", shard " + number + "/" + count, problem -> {
            problem.countShard(number, count);
            return number;
        });
        if (json) {
            console.result(Json.line()
                    .number("n", n)
                    .number("shard", number)
                    .number("shards", count)
                    .toString());
        }
        console.note("N = " + n + ": shard " + number + "/" + count
                + " is finished; 'nqueens merge' adds the shards' ledgers up");
    }

    private <T> T watching(Board board, String part, Function<NQueens, T> work) {
        String loss =
                "there is no total" + (ledger == null ? "" : " yet; run the same command to resume from " + ledger);
        return ProgressDisplay.during(
                console,
                "N = " + board.size() + part,
                loss,
                ledger != null,
                show -> work.apply(withOptions(board).onProgress(show)));
    }

    private NQueens withOptions(Board board) {
        NQueens problem = furtherSetting.apply(problem(board).unique(unique).verify(verify));
        problem = ledger == null ? problem : problem.checkpoint(ledger);
        if (timeLimit == null) {
            return problem;
        }
        // The user's clock starts with the JVM, and the library's with the count.
        Duration left =
                timeLimit.minusMillis(ManagementFactory.getRuntimeMXBean().getUptime());
        return problem.timeLimit(left.isNegative() ? Duration.ZERO : left);
    }

    private void print(CountResult result) {
        String number = result.unique().orElse(result.total()).toString();
        console.resultOrStop(json ? asJson(result) : isRange() ? result.n() + " " + number : number);
        if (result.elapsed().compareTo(ProgressDisplay.SHORT_RUN) >= 0) {
            console.note("N = " + result.n() + " took " + Durations.format(result.elapsed()) + " ("
                    + describe(result.plan(), result.kernel(), result.threads()) + "); "
                    + Names.agreement(result.matchesPublished()));
        }
        noteVerified(result.n());
    }

    private static String asJson(CountResult result) {
        Json json = Json.line().number("n", result.n()).text("total", result.total());
        if (result.verified()) {
            json.flag("verified", true);
        }
        result.unique().ifPresent(count -> json.text("unique", count));
        return json.text("engine", Names.of(result.engine()))
                .text("plan", result.plan())
                .text("kernel", Names.of(result.kernel()))
                .number("threads", result.threads())
                .seconds("seconds", result.elapsed())
                .flag("matchesPublished", result.matchesPublished() ? Boolean.TRUE : null)
                .toString();
    }
}
