package org.nqueens.internal.saved;

import java.math.BigInteger;
import java.nio.file.Path;
import java.time.Duration;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.nqueens.internal.count.Turns;
import org.nqueens.internal.ledger.Header;
import org.nqueens.internal.ledger.Ledger;
import org.nqueens.internal.ledger.LedgerFile;
import org.nqueens.internal.ledger.Run;
import org.nqueens.internal.plan.Meter;
import org.nqueens.internal.plan.Plan;
import org.nqueens.internal.plan.Shard;
import org.nqueens.internal.published.Published;
import org.nqueens.internal.request.LedgerRequest;
import org.nqueens.internal.run.Times;
import org.nqueens.model.Board;
import org.nqueens.model.LedgerStatus;

/** Says what ledgers hold and lack. A total comes out only if it is whole, and no published one contradicts it. */
public final class LedgerSummary {
    private record Status(
            int n,
            Board board,
            String plan,
            int units,
            int unitsDone,
            double fraction,
            Duration spent,
            Optional<Duration> remaining,
            double coreHours,
            int shards,
            List<Integer> missingShards,
            List<String> versions,
            List<String> kernels,
            Optional<BigInteger> total,
            Optional<BigInteger> unique,
            boolean matchesPublished)
            implements LedgerStatus {}

    private LedgerSummary() {}

    public static LedgerStatus status(LedgerRequest request) {
        return status(request, SavedCount.read(request));
    }

    public static LedgerStatus merge(LedgerRequest request, Path output) {
        try (LedgerFile file = LedgerFile.open(output, request.onWarning)) {
            SavedCount saved = SavedCount.read(request);
            file.join(saved.ledger(), request.watch().asMeter());
            return status(request, saved);
        }
    }

    private static LedgerStatus status(LedgerRequest request, SavedCount saved) {
        Ledger ledger = saved.ledger();
        Plan plan = saved.plan();
        Meter meter = request.watch().asMeter();
        Header header = Header.of(plan);
        request.refuseUniqueOn(header.board());
        List<Run> runs = ledger.runs();
        BitSet missing = plan.allUnits();
        missing.andNot(ledger.done());
        double costDone = (double) plan.costOf(ledger.done(), meter);
        double costLeft = (double) plan.costOf(missing, meter);
        double seconds = Times.toSeconds(ledger.runTime());
        int shards = request.shards.orElseGet(() -> commonestShardCount(runs));
        Optional<BigInteger> total = ledger.isComplete() ? Optional.of(ledger.sum()) : Optional.empty();
        boolean confirmed = total.isPresent() && Published.TOTAL.check(header.board(), total.get());
        return new Status(
                header.n(),
                header.board(),
                header.plan(),
                header.units(),
                ledger.done().cardinality(),
                costLeft == 0 ? 1 : costDone / (costDone + costLeft),
                ledger.runTime(),
                costDone == 0 && costLeft > 0
                        ? Optional.empty()
                        : Optional.of(Times.ofSeconds(seconds * costLeft / Math.max(1, costDone))),
                Times.toSeconds(ledger.unitTime()) / 3600,
                shards,
                Shard.holding(missing, plan, shards, meter).stream().boxed().toList(),
                distinct(runs, Run::version),
                distinct(runs, Run::kernel),
                total,
                total.filter(all -> request.unique)
                        .map(all -> Turns.search(header.n(), request.jvm, request.watch())
                                .unique(all)),
                confirmed);
    }

    /** The count of which the most shards were begun, and of equals the largest. */
    private static int commonestShardCount(List<Run> runs) {
        return runs.stream()
                .map(Run::shard)
                .distinct()
                .collect(Collectors.groupingBy(Shard::count, Collectors.counting()))
                .entrySet()
                .stream()
                .max(Map.Entry.<Integer, Long>comparingByValue().thenComparing(Map.Entry.comparingByKey()))
                .map(Map.Entry::getKey)
                .orElse(1);
    }

    private static List<String> distinct(List<Run> runs, Function<Run, String> field) {
        return runs.stream().map(field).distinct().sorted().toList();
    }
}
