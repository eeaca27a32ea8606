package org.nqueens.internal.count;

import java.math.BigInteger;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Function;
import org.nqueens.internal.engine.PlanType;
import org.nqueens.internal.plan.Plan;
import org.nqueens.internal.plan.Shard;
import org.nqueens.internal.published.Published;
import org.nqueens.internal.request.Request;
import org.nqueens.internal.run.Outcome;
import org.nqueens.internal.run.Runner;
import org.nqueens.model.CountMismatchException;
import org.nqueens.model.CountResult;
import org.nqueens.model.Engine;
import org.nqueens.model.KernelKind;
import org.nqueens.model.SettingsException;
import org.nqueens.model.UnitTimes;

/** Carries out a request, and lets no number out that a published one contradicts. */
public final class Count {
    private record Result(
            int n,
            BigInteger total,
            Optional<BigInteger> unique,
            Engine engine,
            String plan,
            KernelKind kernel,
            int threads,
            Duration elapsed,
            UnitTimes unitTimes,
            boolean matchesPublished,
            boolean verified)
            implements CountResult {}

    private final Request request;
    private final long start = System.nanoTime();

    private Count(Request request) {
        this.request = request;
        request.refuseUniqueOn(request.board);
        request.watch().throwIfStopped();
    }

    public static CountResult run(Request request) {
        return run(request, type -> type.plan(request.board, request.watch().asMeter()));
    }

    static CountResult run(Request request, Function<PlanType, Plan> plans) {
        Count count = new Count(request);
        boolean saves = request.checkpoint != null || request.timeLimit != null || request.cluster != null;
        return count.result(saves ? count.resume(Shard.WHOLE, "timeLimit") : count.fromNothing(plans));
    }

    public static void runShard(Request request, Shard shard) {
        if (request.unique) {
            throw new SettingsException(
                    "%s gives no total, so no %s count; ask for that when you merge", "countShard", "unique");
        }
        new Count(request).resume(shard, "countShard");
    }

    private Checkpoint.Counted resume(Shard shard, String needingSetting) {
        if (request.checkpoint == null) {
            throw request.cluster != null
                    ? new SettingsException("a cluster's results arrive in a ledger, so it needs %s", "checkpoint")
                    : new SettingsException("%s needs %s, or its work would be lost", needingSetting, "checkpoint");
        }
        if (request.verify) {
            throw new SettingsException(
                    "%s holds one engine's count, so it cannot %s; count with each into its own file",
                    "checkpoint", "verify");
        }
        return new Checkpoint(request, request.checkpoint, shard, start).run();
    }

    private Checkpoint.Counted fromNothing(Function<PlanType, Plan> plans) {
        PlanType type = request.planType();
        PlanType other =
                PlanType.newest(type.engine() == Engine.TILES ? Engine.BACKTRACK : Engine.TILES, request.board);
        Runner runner = runnerFor(type);
        Runner otherRunner = request.verify ? runnerFor(other) : runner;
        Outcome outcome = runner.run(plans.apply(type), request.watch());
        if (request.verify) {
            BigInteger otherTotal =
                    otherRunner.run(plans.apply(other), request.watch()).total();
            if (!otherTotal.equals(outcome.total())) {
                throw new CountMismatchException(
                        "the engines disagree for N = " + request.n + ": " + type.planName() + " counts "
                                + outcome.total() + " and " + other.planName() + " counts " + otherTotal,
                        new CountMismatchException.Totals(outcome.total(), otherTotal));
            }
        }
        return new Checkpoint.Counted(type, outcome, request.runners().threads(), Duration.ZERO);
    }

    private Runner runnerFor(PlanType type) {
        return request.runners().runnerFor(request.workload(type), request.onWarning, request.watch());
    }

    /** The search that follows a total, in what is left of the time limit. */
    static Turns turns(Request request, long start) {
        String late = "the total is saved in " + request.checkpoint
                + ", but the search for the unique count is not, and needs a longer time limit";
        return Turns.search(request.n, request.jvm, request.watch().until(start, request.timeLimit, late));
    }

    private CountResult result(Checkpoint.Counted counted) {
        BigInteger total = counted.outcome().total();
        boolean confirmed = Published.TOTAL.check(request.board, total);
        return new Result(
                request.n,
                total,
                request.unique ? Optional.of(turns(request, start).unique(total)) : Optional.empty(),
                counted.type().engine(),
                counted.type().planName(),
                counted.outcome().kernel(),
                counted.threads(),
                counted.timeBefore()
                        .plusNanos(System.nanoTime() - start)
                        .minus(counted.outcome().suspended()),
                counted.outcome().unitTimes(),
                confirmed,
                request.verify);
    }
}
