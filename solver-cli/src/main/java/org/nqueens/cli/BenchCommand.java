package org.nqueens.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.nqueens.bench.measure.Load;
import org.nqueens.bench.measure.Stress;
import org.nqueens.bench.measure.Sweep;
import org.nqueens.bench.measure.WorkCounts;
import org.nqueens.bench.report.Figures;
import org.nqueens.bench.report.Warnings;
import org.nqueens.bench.result.Result;
import org.nqueens.bench.result.ResultJson;
import org.nqueens.internal.engine.PlanType;
import org.nqueens.internal.count.Request;
import org.nqueens.model.Engine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Benchmark this machine, and save the result.", sortOptions = false)
final class BenchCommand implements Callable<Integer> {
    private static final int SCHEMA = 1;

    /** The fewest whose interval leaves out the slowest and the fastest. */
    private static final int USUAL_RUNS = 9;

    private static final int MOST_RUNS = 1000;

    private final Console console;

    @Option(names = "--size", paramLabel = "N", description = "The board (default: 17, or 18 for tiles).")
    @Nullable
    String size;

    @Option(
            names = "--engine",
            paramLabel = "E",
            description = "backtrack (the default), or tiles to load the caches too.")
    @Nullable
    String engine;

    @Option(names = "--plan", paramLabel = "NAME", description = EngineOptions.PLAN_HELP)
    @Nullable
    String plan;

    @Option(names = "--kernel", paramLabel = "K", description = "auto (the default), vector or scalar.")
    String kernel = "auto";

    @Option(
            names = {"-t", "--threads"},
            paramLabel = "T,T",
            description = "Thread counts (default: 1, 2, 4 and so on, and all).")
    @Nullable
    String threads;

    @Option(names = "--runs", paramLabel = "R", description = "Samples for each thread count (default: 9).")
    @Nullable
    String runs;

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
    String stress;

    @Option(names = "--work", description = "Instead, print each engine's steps on fixed work.")
    boolean work;

    @Mixin
    CommonOptions common = new CommonOptions();

    BenchCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        if ((work || stress != null) && (runs != null || label != null || file != null)) {
            throw new IllegalArgumentException(
                    "--stress and --work save nothing, so they take no --runs, --label or -o");
        }
        if (work) {
            return printWork();
        }
        PlanType named = plan == null ? null : PlanType.named(plan);
        Engine asked = engine != null
                ? Names.parse(Engine.values(), "--engine", engine)
                : named != null ? named.engine() : Engine.BACKTRACK;
        int n = size != null ? Sizes.size(size) : asked == Engine.TILES ? 18 : 17;
        Request request = new Request(n);
        request.engine = asked;
        request.plan = named;
        PlanType chosen = request.planType();
        SortedSet<Integer> counts = threadCounts();
        Load load = new Load(chosen, KernelOptions.prepare(kernel, chosen, n), n);
        return stress == null ? sweep(load, n, counts) : stress(load, n, counts, Durations.parse("--stress", stress));
    }

    private SortedSet<Integer> threadCounts() {
        if (threads == null) {
            return Sweep.doublingTo(Request.defaultThreads());
        }
        SortedSet<Integer> counts = new TreeSet<>();
        for (String count : threads.split(",", -1)) {
            counts.add(Numbers.fromOneTo(Request.MAX_THREADS, "each of --threads", count.strip()));
        }
        return counts;
    }

    private int sweep(Load load, int n, SortedSet<Integer> counts) {
        int rounds = runs == null ? USUAL_RUNS : Numbers.fromOneTo(MOST_RUNS, "--runs", runs);
        Sweep sweep = new Sweep(load, counts, Sweep.SAMPLE);
        String now = Instant.now().truncatedTo(ChronoUnit.SECONDS).toString();
        String saved = file != null ? file : "nqueens-bench-" + now.replaceAll("[-:]", "") + ".json";
        boolean toFile = !saved.equals(Output.STANDARD);
        Result result;
        // Opened first, so that a bad path does not cost a minute.
        try (Output out = Output.open(saved, console)) {
            result = TimedProgress.run(
                    console, common, "bench", n, progress -> sweep.run(rounds, label == null ? "" : label, progress));
            out.write((ResultJson.write(result) + "\n").getBytes(UTF_8));
            out.commit();
        }
        if (!common.quiet) {
            Warnings.doubt(result).ifPresent(console::warn);
            if (file == null) {
                console.note("saved in " + saved);
            }
        }
        if (toFile && common.json) {
            console.result(ResultJson.write(result));
        } else if (toFile) {
            console.result(result.workload() + ", " + result.kernel() + " kernel; time for one count");
            Figures.aligned(Figures.table(result)).forEach(console::result);
        }
        return Exit.DONE;
    }

    private int stress(Load load, int n, SortedSet<Integer> counts, Duration time) {
        if (threads != null && counts.size() > 1) {
            throw new IllegalArgumentException("--stress takes one number of threads");
        }
        Stress test = new Stress(load, counts.last());
        Stress.Outcome outcome = TimedProgress.run(console, common, "stress", n, progress -> test.run(time, progress));
        String rate = outcome.rateChange().isEmpty()
                ? "too few counts to show a trend in the rate"
                : String.format(
                        Locale.ROOT,
                        "the rate changed by %+.0f%% from the first third to the last",
                        100 * outcome.rateChange().getAsDouble());
        Json json = new Json(SCHEMA)
                .number("n", n)
                .text("plan", outcome.plan())
                .number("threads", counts.last())
                .number("counts", outcome.counts())
                .text("units", outcome.units());
        outcome.rateChange().ifPresent(change -> json.number("rateChange", change));
        console.result(
                common.json
                        ? json.flag("rateFell", outcome.rateFell()).toString()
                        : "no wrong count in " + outcome.units() + " units; " + rate);
        if (outcome.rateFell() && !common.quiet) {
            console.warn("the rate fell, so the machine may be throttling or shared; check its cooling");
        }
        return Exit.DONE;
    }

    private int printWork() {
        if (stress != null
                || size != null
                || threads != null
                || (engine != null && !engine.equals("backtrack"))
                || plan != null
                || !kernel.equals("auto")) {
            throw new IllegalArgumentException(
                    "--work is fixed, so it takes no --stress, --size, --threads, --engine, --plan or --kernel");
        }
        for (WorkCounts.Count count : WorkCounts.all()) {
            console.result(
                    common.json
                            ? new Json(SCHEMA)
                                    .text("workload", count.workload())
                                    .text("step", count.step())
                                    .text("times", count.times())
                                    .toString()
                            : count.workload() + "\t" + count.step() + "\t" + count.times());
        }
        return Exit.DONE;
    }
}
