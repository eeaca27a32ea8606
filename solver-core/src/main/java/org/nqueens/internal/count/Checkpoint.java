package org.nqueens.internal.count;

import java.math.BigInteger;
import java.nio.file.Path;
import java.time.Duration;
import java.util.BitSet;
import java.util.Optional;
import org.nqueens.internal.engine.PlanType;
import org.nqueens.internal.ledger.Header;
import org.nqueens.internal.ledger.Ledger;
import org.nqueens.internal.ledger.LedgerFile;
import org.nqueens.internal.ledger.Recorder;
import org.nqueens.internal.ledger.Run;
import org.nqueens.internal.plan.Meter;
import org.nqueens.internal.plan.Plan;
import org.nqueens.internal.plan.Resources;
import org.nqueens.internal.plan.Shard;
import org.nqueens.internal.run.Assignment;
import org.nqueens.internal.run.Outcome;
import org.nqueens.internal.run.UnitHistogram;
import org.nqueens.model.KernelKind;

/** Counts the units of a shard that a ledger lacks, and records them there. */
final class Checkpoint {
    /** {@code outcome} has the sum of the whole ledger, and the unit times of this run alone. */
    record Resumed(PlanType type, Outcome outcome, int threads, Duration timeBefore) {}

    /** What a count needs of its ledger. The units' values are left behind, as the kernels need the heap. */
    private record Before(
            Optional<Header> header,
            BitSet done,
            boolean isComplete,
            BigInteger sum,
            Duration time,
            Optional<Run> lastRun) {
        static Before of(Ledger ledger) {
            return new Before(
                    ledger.header(),
                    ledger.done(),
                    ledger.isComplete(),
                    ledger.sum(),
                    ledger.runTime(),
                    ledger.runs().stream().reduce((earlier, later) -> later));
        }

        /** With nothing left to count, a result tells of the run that counted last. */
        Resumed asFinished(PlanType type) {
            boolean vector =
                    lastRun.filter(run -> run.kernel().equals("vector")).isPresent();
            Outcome saved = new Outcome(sum, vector ? KernelKind.VECTOR : KernelKind.SCALAR, UnitHistogram.empty());
            return new Resumed(type, saved, lastRun.map(Run::threads).orElse(1), time);
        }
    }

    private final Request request;
    private final Path path;
    private final Shard shard;
    private final Deadline deadline;

    Checkpoint(Request request, Path path, Shard shard, Deadline deadline) {
        this.request = request;
        this.path = path;
        this.shard = shard;
        this.deadline = deadline;
    }

    Resumed run() {
        Meter meter = deadline.whilePreparing();
        try (LedgerFile file = LedgerFile.open(path, request.onWarning)) {
            Before before = Before.of(file.read(meter));
            PlanType type = before.header
                    .map(header -> PlanChoice.ofLedger(request, path, header))
                    .orElseGet(() -> PlanChoice.ofNewLedger(request, path, shard, meter));
            Resources resources = before.isComplete
                    ? request.available(type)
                    : request.workforce.hire(request, type, deadline.watch());
            Plan plan = before.header
                    .map(header -> PlanType.planOf(header, meter))
                    .orElseGet(() -> type.plan(request.n, meter));
            BitSet todo = shard.units(plan, meter);
            BitSet doneOfShard = (BitSet) todo.clone();
            doneOfShard.and(before.done);
            todo.andNot(before.done);
            if (todo.isEmpty() && before.header.isPresent()) {
                return before.asFinished(type);
            }
            long costBefore = plan.costOf(doneOfShard, meter);
            Run run = Run.starting(resources.kind(), resources.threads(), shard);
            // If a save fails, closing the recorder says why, in place of the cancellation that it causes.
            Recorder recorder = new Recorder(file, Header.of(plan), run, deadline.startNanos());
            try {
                Outcome now = request.workforce.run(
                        plan,
                        new Assignment(todo, costBefore, before.time, recorder::finished),
                        resources,
                        deadline.watch().orWhen(recorder::hasFailed));
                Outcome all = new Outcome(before.sum.add(now.total()), now.kernel(), now.unitTimes());
                return new Resumed(type, all, request.workforce.threads(request), before.time);
            } finally {
                recorder.close();
            }
        }
    }
}
