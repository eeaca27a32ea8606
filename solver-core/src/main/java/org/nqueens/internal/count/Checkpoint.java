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
import org.nqueens.internal.plan.Shard;
import org.nqueens.internal.request.Request;
import org.nqueens.internal.run.Assignment;
import org.nqueens.internal.run.Outcome;
import org.nqueens.internal.run.Runner;
import org.nqueens.internal.run.UnitHistogram;
import org.nqueens.internal.run.Watch;
import org.nqueens.internal.time.Times;
import org.nqueens.model.KernelKind;

/** Counts the units of a shard that a ledger lacks, and records them there. */
final class Checkpoint {
    /** A ledger may prove finished, and then gives its total however short the limit is. Few take longer to read. */
    private static final long GRACE_TO_READ_NANOS = 1_000_000_000;

    /** {@code outcome} has the sum of the whole ledger, and the unit times of this run alone. */
    record Counted(PlanType type, Outcome outcome, int threads, Duration timeBefore) {}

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
        Counted asFinished(PlanType type) {
            boolean vector =
                    lastRun.filter(run -> run.kernel().equals("vector")).isPresent();
            Outcome saved = new Outcome(sum, vector ? KernelKind.VECTOR : KernelKind.SCALAR, UnitHistogram.empty());
            return new Counted(type, saved, lastRun.map(Run::threads).orElse(1), time);
        }
    }

    private final Request request;
    private final Path path;
    private final Shard shard;
    private final long start;

    Checkpoint(Request request, Path path, Shard shard, long startNanos) {
        this.request = request;
        this.path = path;
        this.shard = shard;
        this.start = startNanos;
    }

    private Watch watchFrom(long nanos) {
        String late = "the time limit came, so there is no total yet; run the same count again to resume from " + path;
        return request.watch().until(nanos, request.timeLimit, late);
    }

    Counted run() {
        Meter meter = watchFrom(start + GRACE_TO_READ_NANOS).asMeter();
        try (LedgerFile file = LedgerFile.open(path, request.onWarning)) {
            Before before = Before.of(file.read(meter));
            PlanType type = before.header
                    .map(header -> PlanChoice.ofLedger(request, path, header))
                    .orElseGet(() -> PlanChoice.ofNewLedger(request, path, shard, meter));
            if (before.isComplete) {
                PlanType.planOf(before.header.orElseThrow(), request.watch().asMeter());
                return before.asFinished(type);
            }
            return countMissing(file, before, type, meter);
        }
    }

    private Counted countMissing(LedgerFile file, Before before, PlanType type, Meter meter) {
        Watch watch = watchFrom(start);
        Runner runner = request.runners().runnerFor(request.workload(type), request.onWarning, watch);
        Plan plan = before.header
                .map(header -> PlanType.planOf(header, meter))
                .orElseGet(() -> type.plan(request.board, meter));
        BitSet todo = shard.units(plan, meter);
        BitSet doneOfShard = (BitSet) todo.clone();
        doneOfShard.and(before.done);
        todo.andNot(before.done);
        if (todo.isEmpty() && before.header.isPresent()) {
            return before.asFinished(type);
        }
        Assignment.Earlier earlier = new Assignment.Earlier(plan.costOf(doneOfShard, meter), before.time);
        Run run = Run.starting(runner.resources().kind(), runner.resources().threads(), shard);
        // If a save fails, closing the recorder says why, in place of the cancellation that it causes.
        Recorder recorder = new Recorder(file, Header.of(plan), run, start);
        try {
            Outcome now = runner.run(
                    plan,
                    new Assignment(todo, earlier, Times.processorClock(), recorder::finished),
                    watch.cancelledWhen(recorder::hasFailed));
            Outcome all = new Outcome(before.sum.add(now.total()), now.kernel(), now.unitTimes(), now.suspended());
            return new Counted(type, all, request.runners().threads(), before.time);
        } finally {
            recorder.close();
        }
    }
}
