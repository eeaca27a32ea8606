package org.nqueens.cli.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nqueens.bench.measure.Load;
import org.nqueens.bench.measure.Stress;
import org.nqueens.bench.measure.Sweep;
import org.nqueens.bench.measure.WorkCounts;
import org.nqueens.bench.report.Figures;
import org.nqueens.bench.report.Warnings;
import org.nqueens.bench.result.Result;
import org.nqueens.bench.result.ResultJson;
import org.nqueens.cli.io.Exit;
import org.nqueens.cli.io.Json;
import org.nqueens.cli.io.Output;
import org.nqueens.cli.io.ProgressDisplay;
import org.nqueens.cli.options.Subcommand;
import org.nqueens.cli.options.Values;
import org.nqueens.model.BadInputException;
import org.nqueens.model.Engine;
import org.nqueens.model.KernelKind;
import org.nqueens.model.Limit;
import org.nqueens.model.Progress;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;

@Command(name = "bench", description = "Benchmark this machine, and save the result.")
public final class BenchCommand extends Subcommand {
    /** The fewest whose interval leaves out the slowest and the fastest. */
    private static final int USUAL_RUNS = 9;

    record ThreadCounts(SortedSet<Integer> all) {}

    static final class ThreadsConverter implements ITypeConverter<ThreadCounts> {
        @Override
        public ThreadCounts convert(String text) {
            return new ThreadCounts(Stream.of(text.split(",", -1))
                    .map(count -> (int) Values.whole(count.strip(), Limit.THREADS))
                    .collect(Collectors.toCollection(TreeSet::new)));
        }
    }

    static final class RunsConverter implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            return (int) Values.whole(text, new Limit(1, 1000));
        }
    }

    @Option(
            names = "--size",
            paramLabel = "N",
            converter = Values.Size.class,
            description = "The board (default: 17, or 18 for tiles).")
    @Nullable
    Integer size;

    @Option(
            names = "--engine",
            paramLabel = "E",
            description = "backtrack (the default), or tiles to load the caches too.")
    @Nullable
    Engine engine;

    @Option(names = "--plan", paramLabel = "NAME", description = Values.PLAN_HELP)
    @Nullable
    String plan;

    @Option(names = "--kernel", paramLabel = "K", description = Values.KERNEL_HELP)
    KernelKind kernel = KernelKind.AUTO;

    @Option(
            names = {"-t", "--threads"},
            paramLabel = "T,T",
            converter = ThreadsConverter.class,
            description = "Thread counts (default: 1, 2, 4 and so on, and all).")
    @Nullable
    ThreadCounts threads;

    @Option(
            names = "--runs",
            paramLabel = "R",
            converter = RunsConverter.class,
            description = "Samples for each thread count (default: 9).")
    @Nullable
    Integer runs;

    @Option(names = "--label", paramLabel = "TEXT", description = "What reports call the result.")
    @Nullable
    String label;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Where to save it (default: nqueens-bench-TIME.json).")
    @Nullable
    String file;

    @Option(
            names = "--stress",
            paramLabel = "TIME",
            description = "Instead, load all cores for a time such as 10m, and check every unit.")
    @Nullable
    Duration stress;

    @Option(names = "--work", description = "Instead, print each engine's steps on fixed work.")
    boolean work;

    @Override
    protected int call() {
        if ((work || stress != null) && (runs != null || label != null || file != null)) {
            throw new BadInputException("--stress and --work save nothing, so they take no --runs, --label or -o");
        }
        if (work) {
            return printWork();
        }
        Load load = new Load(engine, plan, kernel, size);
        SortedSet<Integer> counts = threads == null ? Sweep.usualThreads() : threads.all;
        return stress == null ? sweep(load, counts) : stress(load, counts, stress);
    }

    private <T> T watching(Load load, Function<Consumer<Progress>, T> work) {
        return ProgressDisplay.during(console, "N = " + load.n(), "there is no result", work);
    }

    private int sweep(Load load, SortedSet<Integer> counts) {
        int rounds = runs == null ? USUAL_RUNS : runs;
        Sweep sweep = new Sweep(load, counts, Sweep.SAMPLE);
        String now = Instant.now().truncatedTo(ChronoUnit.SECONDS).toString();
        String saved = file != null ? file : "nqueens-bench-" + now.replaceAll("[-:]", "") + ".json";
        boolean toFile = !saved.equals(Output.STANDARD);
        Result result;
        // Opened first, so that a bad path does not cost a minute.
        try (Output out = new Output(saved, console)) {
            result = watching(load, progress -> sweep.run(rounds, label == null ? "" : label, progress));
            out.write((ResultJson.write(result) + "\n").getBytes(UTF_8));
            out.commit();
        }
        Warnings.doubt(result).ifPresent(console::warn);
        if (file == null) {
            console.note("saved in " + saved);
        }
        if (toFile && json) {
            console.result(ResultJson.write(result));
        } else if (toFile) {
            console.result(result.workload() + ", " + result.kernel() + " kernel; time for one count");
            Figures.aligned(Figures.table(result)).forEach(console::result);
        }
        return Exit.DONE;
    }

    private int stress(Load load, SortedSet<Integer> counts, Duration time) {
        if (threads != null && counts.size() > 1) {
            throw new BadInputException("--stress takes one number of threads");
        }
        Stress test = new Stress(load, counts.last());
        Stress.Outcome outcome = watching(load, progress -> test.run(time, progress));
        String rate = outcome.rateChange().isEmpty()
                ? "too few counts to show a trend in the rate"
                : String.format(
                        Locale.ROOT,
                        "the rate changed by %+.0f%% from the first third to the last",
                        100 * outcome.rateChange().getAsDouble());
        Json line = Json.line()
                .number("n", load.n())
                .text("plan", outcome.plan())
                .number("threads", counts.last())
                .number("counts", outcome.counts())
                .text("units", outcome.units());
        outcome.rateChange().ifPresent(change -> line.number("rateChange", change));
        console.result(
                json
                        ? line.flag("rateFell", outcome.rateFell()).toString()
                        : "no wrong count in " + outcome.units() + " units; " + rate);
        if (outcome.rateFell()) {
            console.warn("the rate fell, so the machine may be throttling or shared; check its cooling");
        }
        return Exit.DONE;
    }

    private int printWork() {
        if (stress != null
                || size != null
                || threads != null
                || (engine != null && engine != Engine.BACKTRACK)
                || plan != null
                || kernel != KernelKind.AUTO) {
            throw new BadInputException(
                    "--work is fixed, so it takes no --stress, --size, --threads, --engine, --plan or --kernel");
        }
        for (WorkCounts.Count count : WorkCounts.all()) {
            console.result(
                    json
                            ? Json.line()
                                    .text("workload", count.workload())
                                    .text("step", count.step())
                                    .text("times", count.times())
                                    .toString()
                            : count.workload() + "\t" + count.step() + "\t" + count.times());
        }
        return Exit.DONE;
    }
}
