package org.nqueens.internal.count;

import java.math.BigInteger;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Function;
import org.nqueens.internal.engine.PlanType;
import org.nqueens.internal.plan.Plan;
import org.nqueens.internal.plan.Resources;
import org.nqueens.internal.plan.Shard;
import org.nqueens.internal.published.Published;
import org.nqueens.internal.run.Outcome;
import org.nqueens.internal.run.Runner;
import org.nqueens.model.CountMismatchException;
import org.nqueens.model.CountResult;
import org.nqueens.model.Engine;
import org.nqueens.model.KernelKind;
import org.nqueens.model.TimeLimitException;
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
            boolean matchesPublished)
            implements CountResult {}

    private final Request request;
    private final int n;
    private final Deadline deadline;

    private Count(Request request) {
        this.request = request;
        this.n = request.n;
        this.deadline = new Deadline(request);
    }

    public static CountResult run(Request request) {
        if (request.checkpoint == null && request.timeLimit == null) {
            return run(request, type -> type.plan(request.n, request.watch().asMeter()));
        }
        Count count = new Count(request);
        Checkpoint.Resumed resumed = count.resume(Shard.WHOLE, "a time limit");
        return count.result(resumed.type(), resumed.outcome(), resumed.threads(), resumed.timeBefore());
    }

    public static void runShard(Request request, Shard shard) {
        if (request.unique) {
            throw new IllegalArgumentException("a shard has no unique count; ask for that when merging");
        }
        new Count(request).resume(shard, "a shard");
    }

    static CountResult run(Request request, Function<PlanType, Plan> plans) {
        return new Count(request).fromNothing(plans);
    }

    private Checkpoint.Resumed resume(Shard shard, String need) {
        Path checkpoint = request.checkpoint;
        if (checkpoint == null) {
            throw new IllegalArgumentException(need + " needs a checkpoint, or its work would be lost");
        }
        if (request.verify) {
            throw new IllegalArgumentException("a checkpoint holds one engine's count, so it cannot verify");
        }
        return new Checkpoint(request, checkpoint, shard, deadline).run();
    }

    private CountResult fromNothing(Function<PlanType, Plan> plans) {
        PlanType type = request.planType();
        PlanType other = PlanType.newest(type.engine() == Engine.TILES ? Engine.BACKTRACK : Engine.TILES, n);
        Resources resources = request.resources(type);
        Resources otherResources = request.verify ? request.resources(other) : resources;
        Plan plan = plans.apply(type);
        Outcome outcome = outcome(plan, resources);
        if (request.verify) {
            Plan otherPlan = plans.apply(other);
            BigInteger otherTotal = outcome(otherPlan, otherResources).total();
            if (!otherTotal.equals(outcome.total())) {
                throw new CountMismatchException("the engines disagree for N = " + n + ": " + plan.name() + " counts "
                        + outcome.total() + " and " + otherPlan.name() + " counts " + otherTotal);
            }
        }
        return result(type, outcome, request.threads, Duration.ZERO);
    }

    private CountResult result(PlanType type, Outcome outcome, int threads, Duration timeBefore) {
        boolean confirmed = Published.TOTAL.check(n, outcome.total());
        Optional<BigInteger> unique = request.unique ? Optional.of(unique(outcome.total())) : Optional.empty();
        return new Result(
                n,
                outcome.total(),
                unique,
                type.engine(),
                type.planName(),
                outcome.kernel(),
                threads,
                timeBefore.plus(deadline.elapsed()),
                outcome.unitTimes(),
                confirmed);
    }

    private BigInteger unique(BigInteger total) {
        try {
            return UniqueSearch.of(n, total, request.workers(), deadline.watch());
        } catch (TimeLimitException e) {
            throw new TimeLimitException("the total is saved in " + request.checkpoint
                    + ", but the search for the unique count is not, and needs a longer time limit");
        }
    }

    private Outcome outcome(Plan plan, Resources resources) {
        return Runner.run(plan, plan.kernels(resources), resources.threads(), request.watch());
    }
}
