import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import org.nqueens.Ledgers;
import org.nqueens.NQueens;
import org.nqueens.model.Conflict;
import org.nqueens.model.CountResult;
import org.nqueens.model.Engine;
import org.nqueens.model.KernelKind;
import org.nqueens.model.LedgerStatus;
import org.nqueens.model.Solution;
import org.nqueens.model.SolutionSink;
import org.nqueens.model.TimeLimitException;

/** A user's program, written for the latest release. It writes to the current folder. */
class Program {
    public static void main(String[] args) throws Exception {
        CountResult count = NQueens.size(10).threads(3).kernel(KernelKind.SCALAR).unique(true).verify(true).count();
        print(count.n(), count.total(), count.unique(), count.engine(), count.plan(), count.kernel(), count.threads());
        print(count.matchesPublished(), count.unitTimes().count(), NQueens.size(9).engine(Engine.TILES).count().total());
        print(NQueens.size(8).estimate().plan());

        try (var solutions = NQueens.size(6).solutions()) {
            print(solutions.toList());
        }
        try (var solutions = NQueens.size(8).unique(true).unorderedSolutions()) {
            print(solutions.sorted().toList());
        }
        print(NQueens.size(9).collect(groupingBy(solution -> solution.column(0), TreeMap::new, counting())));
        AtomicInteger seen = new AtomicInteger();
        NQueens.size(7).<SolutionSink>search(() -> solution -> seen.incrementAndGet() > 0, (one, other) -> one);
        print(seen, NQueens.size(8).firstSolution(), NQueens.size(3).firstSolution(), NQueens.anySolution(9));
        print(Solution.of(1, 3, 0, 2).transposed(), Conflict.find(0, 1, 3, 2));

        Path folder = Files.createDirectory(Path.of("shards"));
        NQueens.size(11).checkpoint(folder.resolve("2")).countShard(2, 3);
        Ledgers ledgers = Ledgers.of(List.of(folder)).threads(2);
        LedgerStatus status = ledgers.mergeInto(Path.of("merged"));
        print(status.plan(), status.units(), status.unitsDone(), status.missingShards(), status.total());
        print(ledgers.audit(4, 1).unitsChecked(), NQueens.size(11).checkpoint(Path.of("merged")).count().total());

        NQueens endless = NQueens.size(26).engine(Engine.BACKTRACK).onWarning(warning -> {});
        throwing(IllegalArgumentException.class, () -> NQueens.size(33));
        throwing(IllegalArgumentException.class, () -> NQueens.size(8).threads(0));
        throwing(IllegalArgumentException.class, NQueens.size(8).timeLimit(Duration.ofDays(1))::count);
        throwing(IllegalArgumentException.class, NQueens.size(8).checkpoint(Path.of("merged"))::count);
        throwing(CancellationException.class, endless.cancelWhen(() -> true)::count);
        throwing(TimeLimitException.class, endless.checkpoint(Path.of("stopped")).timeLimit(Duration.ZERO)::count);
    }

    private static void print(Object... values) {
        System.out.println(List.of(values));
    }

    private static void throwing(Class<? extends RuntimeException> expected, Runnable call) {
        try {
            call.run();
            print("no exception");
        } catch (RuntimeException e) {
            print(expected.getSimpleName(), expected.isInstance(e));
        }
    }
}
