package org.nqueens.cli.count;

import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.nqueens.Ledgers;
import org.nqueens.NQueens;
import org.nqueens.cli.io.Durations;
import org.nqueens.cli.io.Exit;
import org.nqueens.cli.io.Json;
import org.nqueens.cli.io.Names;
import org.nqueens.cli.io.ProgressDisplay;
import org.nqueens.cli.options.Shards;
import org.nqueens.cli.state.Job;
import org.nqueens.cli.state.JobSaver;
import org.nqueens.cli.state.StateFolder;
import org.nqueens.model.Autosave;
import org.nqueens.model.BadInputException;
import org.nqueens.model.Board;
import org.nqueens.model.CountMismatchException;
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

    /** A count that runs for longer saves itself. */
    private static final Duration UNSAVED_TIME = Duration.ofSeconds(10);

    /** It also saves when its time limit is this near, which covers the grain of the JVM's clock. */
    private static final Duration LIMIT_MARGIN = Duration.ofMillis(100);

    private final UnaryOperator<NQueens> furtherSetting;
    private final List<Runnable> clearingAway = new ArrayList<>();
    private long saveAt = System.nanoTime() + UNSAVED_TIME.toNanos();

    /** Of the board that is being counted, unless it has a checkpoint or is not to be saved. */
    private volatile @Nullable JobSaver saver;

    @Option(names = "--unique", description = "Count up to rotation and reflection.")
    boolean unique;

    @Option(names = "--verify", description = "Count with both engines, and fail if they differ.")
    boolean verify;

    @Option(names = "--checkpoint", paramLabel = "FILE", description = "Save in this ledger, or resume it. It tells N.")
    @Nullable
    Path ledger;

    @Option(names = "--no-checkpoint", description = "Do not save or resume a long count.")
    boolean noCheckpoint;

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
        if (noCheckpoint && ledger != null) {
            throw new BadInputException("give --checkpoint or --no-checkpoint, not both");
        }
        if (timeLimit != null) {
            console.finishWithin(timeLimit);
            saveAt = Math.min(saveAt, System.nanoTime() + timeLeft(timeLimit).toNanos() - LIMIT_MARGIN.toNanos());
        }
        try {
            forEachBoard(this::countAndSave);
            clearingAway.forEach(Runnable::run);
            return Exit.DONE;
        } catch (TimeLimitException e) {
            console.remark(e.getMessage() + (ledger == null ? howToResume() : ""));
            console.stopWaiting();
            return Exit.INCOMPLETE;
        }
    }

    @Override
    public boolean readsLedgers() {
        return savedIn().isPresent();
    }

    @Override
    Board boardWithoutSize() {
        Optional<Board> saved = ledger == null || given.areGiven() ? Optional.empty() : Ledgers.boardOf(ledger);
        saved.ifPresent(
                board -> console.remark(ledger + " counts " + (board.isEmpty() ? "" : "the ") + Names.of(board)));
        return saved.isPresent() ? saved.get() : super.boardWithoutSize();
    }

    private void countAndSave(Board board) {
        if (ledger != null || noCheckpoint) {
            count(board);
            return;
        }
        String range = isRange() ? String.valueOf(sizes) : null;
        Job job = new Job(board, range, engine, plan, verify, split == null ? null : Names.of(split), unique);
        JobSaver own = new JobSaver(StateFolder.ofUser(), job, () -> System.nanoTime() - saveAt >= 0, console);
        saver = own;
        try {
            count(board);
        } catch (CountMismatchException e) {
            own.keepForAudit();
            throw e;
        }
        clearingAway.add(own.finish());
    }

    private Optional<Path> savedIn() {
        JobSaver own = saver;
        return own == null ? Optional.ofNullable(ledger) : own.savedIn();
    }

    private String howToResume() {
        return savedIn()
                .map(path -> "; run the same command to resume from " + path)
                .orElse("");
    }

    private void count(Board board) {
        if (split != null) {
            print(
                    board,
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
            print(board, watching(board, "", NQueens::count));
        }
    }

    private void print(Board board, Split by, Subtotals parts) {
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
                    .board(board)
                    .text("by", Names.of(by))
                    .object("counts", counts)
                    .text("total", parts.total());
            JobSaver own = saver;
            console.result(line.flagIf("verified", verify)
                    .flagIf("resumed", own != null && own.hasResumed())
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
                    .board(board)
                    .number("shard", number)
                    .number("shards", count)
                    .toString());
        }
        console.note("N = " + n + ": shard " + number + "/" + count
                + " is finished; 'nqueens merge' adds the shards' ledgers up");
    }

    private <T> T watching(Board board, String part, Function<NQueens, T> work) {
        return ProgressDisplay.during(
                console,
                "N = " + board.size() + part,
                () -> "there is no total" + howToResume(),
                () -> savedIn().isPresent(),
                show -> work.apply(withOptions(board).onProgress(show)));
    }

    private NQueens withOptions(Board board) {
        NQueens problem = furtherSetting.apply(problem(board).unique(unique).verify(verify));
        problem = ledger != null
                ? problem.checkpoint(ledger)
                : problem.autosave(Objects.requireNonNullElse(saver, Autosave.NEVER));
        return timeLimit == null ? problem : problem.timeLimit(timeLeft(timeLimit));
    }

    /** The user's clock starts with the JVM, and the library's with the count. */
    private static Duration timeLeft(Duration limit) {
        Duration left = limit.minusMillis(ManagementFactory.getRuntimeMXBean().getUptime());
        return left.isNegative() ? Duration.ZERO : left;
    }

    private void print(Board board, CountResult result) {
        String number = result.unique().orElse(result.total()).toString();
        console.resultOrStop(json ? asJson(board, result) : isRange() ? result.n() + " " + number : number);
        if (result.elapsed().compareTo(ProgressDisplay.SHORT_RUN) >= 0) {
            console.note(Names.of(board) + " took " + Durations.format(result.elapsed()) + " ("
                    + describe(result.plan(), result.kernel(), result.threads()) + "); "
                    + Names.agreement(result.matchesPublished()));
        }
        noteVerified(result.n());
    }

    private static String asJson(Board board, CountResult result) {
        Json json = Json.line()
                .number("n", result.n())
                .board(board)
                .text("total", result.total())
                .flagIf("verified", result.verified())
                .flagIf("resumed", result.resumed());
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
