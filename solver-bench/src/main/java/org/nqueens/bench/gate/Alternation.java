package org.nqueens.bench.gate;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.nqueens.bench.report.Warnings;
import org.nqueens.bench.stats.Interval;
import org.nqueens.model.Engine;

/**
 * Times two builds in rounds. Each round starts a fresh JVM for each, since no two JVMs compile alike. They then count
 * in turn, a fraction of a second at a time, so that the machine's drift hits both alike.
 */
public final class Alternation {
    /** Even, so that each side goes first equally often. */
    private static final int PAIRS_PER_ROUND = 8;

    private static final List<TimedCount> WORKLOADS =
            List.of(new TimedCount(Engine.BACKTRACK, 15), new TimedCount(Engine.TILES, 16));

    private final Side old;
    private final Side next;
    private final Path scratch;
    private final Map<TimedCount, Trial> trials = new LinkedHashMap<>();
    private final Set<String> warnings = new LinkedHashSet<>();

    /** {@code scratch} is a folder that this may write to. */
    public Alternation(Side old, Side next, double threshold, Path scratch) {
        this.old = old;
        this.next = next;
        this.scratch = scratch;
        WORKLOADS.forEach(workload -> trials.put(workload, new Trial(workload.name(), threshold)));
    }

    /** Runs at least one round, and starts no other that would end past the budget. */
    public Comparison run(Duration budget, Consumer<String> notes) throws IOException {
        ProbeProcess.install(scratch);
        long start = System.nanoTime();
        long expectedEnd = start;
        for (int number = 1; !open().isEmpty() && expectedEnd - start <= budget.toNanos(); number++) {
            long began = System.nanoTime();
            notes.accept("round " + number + ":" + round());
            expectedEnd = 2 * System.nanoTime() - began;
        }
        trials.forEach((workload, trial) -> {
            if (trial.isSuspect()) {
                warnings.add(workload.name() + " looked slower, but the budget ended before fresh rounds confirmed it");
            }
        });
        return new Comparison(trials.values().stream().map(Trial::row).toList(), List.copyOf(warnings));
    }

    private List<Map.Entry<TimedCount, Trial>> open() {
        return trials.entrySet().stream()
                .filter(entry -> !entry.getValue().isDecided())
                .toList();
    }

    private String round() throws IOException {
        StringBuilder note = new StringBuilder();
        try (ProbeProcess before = new ProbeProcess(old, scratch);
                ProbeProcess after = new ProbeProcess(next, scratch)) {
            for (Map.Entry<TimedCount, Trial> entry : open()) {
                Trial.Round round = time(entry.getKey(), before, after);
                entry.getValue().add(round);
                note.append(
                        String.format(Locale.ROOT, "  %s %.3f", entry.getKey().name(), round.ratio()));
            }
        }
        return note.toString();
    }

    private Trial.Round time(TimedCount workload, ProbeProcess before, ProbeProcess after) throws IOException {
        before.ask("warm", workload);
        after.ask("warm", workload);
        warnings.addAll(Warnings.differences(
                Map.of("kernel", before.answer(workload).kernel()),
                Map.of("kernel", after.answer(workload).kernel())));
        double[][] seconds = new double[2][PAIRS_PER_ROUND];
        double[] ratios = new double[PAIRS_PER_ROUND];
        for (int pair = 0; pair < PAIRS_PER_ROUND; pair++) {
            for (int turn = 0; turn < 2; turn++) {
                int side = (pair + turn) % 2;
                ProbeProcess probe = side == 0 ? before : after;
                probe.ask("count", workload);
                seconds[side][pair] = probe.answer(workload).seconds();
            }
            ratios[pair] = seconds[1][pair] / seconds[0][pair];
        }
        return new Trial.Round(Interval.median(seconds[0]), Interval.median(seconds[1]), Interval.median(ratios));
    }
}
