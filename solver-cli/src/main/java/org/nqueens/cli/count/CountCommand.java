package org.nqueens.cli.count;

import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.nqueens.NQueens;
import org.nqueens.cli.io.Durations;
import org.nqueens.cli.io.Exit;
import org.nqueens.cli.io.Json;
import org.nqueens.cli.io.Names;
import org.nqueens.cli.io.ProgressDisplay;
import org.nqueens.cli.options.Values;
import org.nqueens.internal.plan.Shard;
import org.nqueens.model.BadInputException;
import org.nqueens.model.Board;
import org.nqueens.model.CountResult;
import org.nqueens.model.Subtotals;
import org.nqueens.model.TimeLimitException;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "count", description = "Count the solutions for a board size, or for a range of sizes.")
public final class CountCommand extends CountingCommand {
    enum Split {
        FIRST_COLUMN,
        SYMMETRY
    }

    record Shard(int number, int count) {}

    static final class ShardConverter implements ITypeConverter<Shard> {
        @Override
        public Shard convert(String text) {
            if (!text.matches("0*[0-9]{1,9}/0*[0-9]{1,9}")) {
                throw new Values.Expected("a shard and their number, as in 3/16");
            }
            String[] parts = text.split("/", 2);
            return new Shard(Integer.parseInt(parts[0]), Integer.parseInt(parts[1]));
        }
    }

    private final UnaryOperator<NQueens> furtherSetting;

    @Parameters(
            paramLabel = "N",
            arity = "0..1",
            converter = Sizes.Converter.class,
            description = "A size from 1 to 32, or a range such as 4..12.")
    @Nullable
    Sizes sizes;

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
            converter = ShardConverter.class,
            description = "Count only shard I of K, from 1. See merge.")
    @Nullable
    Shard shard;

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
        if (split != null && (shard != null || unique)) {
            throw new BadInputException("--by goes with neither --shard nor --unique");
        }
        try {
            if (sizes == null) {
                count(given.board(null, console));
            } else {
                IntStream.rangeClosed(sizes.first(), sizes.last()).forEach(n -> count(given.board(n, console)));
            }
            return Exit.DONE;
        } catch (TimeLimitException e) {
            console.remark(String.valueOf(e.getMessage()));
            return Exit.INCOMPLETE;
        }
    }

    private boolean isRange() {
        return sizes != null && sizes.isRange();
    }

    private void count(Board board) {
        if (split != null) {
            print(
                    split,
                    watching(board, split == Split.SYMMETRY ? NQueens::countBySymmetry : NQueens::countByFirstColumn));
        } else if (shard != null) {
            countShard(board, shard);
        } else {
            print(watching(board, NQueens::count));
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
            console.result(Json.line()
                    .number("n", parts.n())
                    .text("by", Names.of(by))
                    .object("counts", counts)
                    .text("total", parts.total())
                    .flag("matchesPublished", parts.matchesPublished() ? Boolean.TRUE : null)
                    .toString());
        }
    }

    private void countShard(Board board, Shard part) {
        int n = board.size();
        watching(board, problem -> {
            problem.countShard(part.number, part.count);
            return part;
        });
        if (json) {
            console.result(Json.line()
                    .number("n", n)
                    .number("shard", part.number)
                    .number("shards", part.count)
                    .toString());
        }
        console.note("N = " + n + ": shard " + part.number + "/" + part.count
                + " is finished; 'nqueens merge' adds the shards' ledgers up");
    }

    private <T> T watching(Board board, Function<NQueens, T> work) {
        String loss =
                "there is no total" + (ledger == null ? "" : " yet; run the same command to resume from " + ledger);
        return ProgressDisplay.during(
                console,
                "N = " + board.size(),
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
                    + (verify ? "both engines agree; " : "")
                    + Names.agreement(result.matchesPublished()));
        }
    }

    private static String asJson(CountResult result) {
        Json json = Json.line().number("n", result.n()).text("total", result.total());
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
