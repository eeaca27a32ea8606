package org.nqueens.internal.count;

import java.math.BigInteger;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Function;
import org.nqueens.internal.plan.Plan;
import org.nqueens.internal.plan.Resources;
import org.nqueens.internal.run.Outcome;
import org.nqueens.internal.run.Runner;
import org.nqueens.internal.symmetry.Rotation;
import org.nqueens.internal.symmetry.RotationPlan;
import org.nqueens.internal.symmetry.UniqueCount;
import org.nqueens.model.CountMismatchException;
import org.nqueens.model.CountResult;
import org.nqueens.model.Engine;
import org.nqueens.model.KernelKind;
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
    private final long start = System.nanoTime();

    private Count(Request request) {
        this.request = request;
        this.n = request.n;
    }

    public static CountResult run(Request request) {
        return run(
                request,
                engine -> Engines.plan(engine, request.n, request.watch().asMeter()));
    }

    static CountResult run(Request request, Function<Engine, Plan> plans) {
        return new Count(request).result(plans);
    }

    private CountResult result(Function<Engine, Plan> plans) {
        Engine engine = Engines.resolve(request.engine, n);
        Engine other = engine == Engine.TILES ? Engine.BACKTRACK : Engine.TILES;
        Resources resources = request.resources(engine);
        Resources otherResources = request.verify ? request.resources(other) : resources;
        Plan plan = plans.apply(engine);
        Outcome outcome = outcome(plan, resources);
        if (request.verify) {
            Plan otherPlan = plans.apply(other);
            BigInteger otherTotal = outcome(otherPlan, otherResources).total();
            if (!otherTotal.equals(outcome.total())) {
                throw new CountMismatchException("the engines disagree for N = " + n + ": " + plan.name() + " counts "
                        + outcome.total() + " and " + otherPlan.name() + " counts " + otherTotal);
            }
        }
        boolean confirmed = Published.TOTAL.check(n, outcome.total());
        Optional<BigInteger> unique = request.unique ? Optional.of(unique(outcome.total())) : Optional.empty();
        return new Result(
                n,
                outcome.total(),
                unique,
                engine,
                plan.name(),
                outcome.kernel(),
                request.threads,
                Duration.ofNanos(System.nanoTime() - start),
                outcome.unitTimes(),
                confirmed);
    }

    private BigInteger unique(BigInteger total) {
        BigInteger halfTurn = symmetric(Rotation.HALF_TURN);
        Published.HALF_TURN.check(n, halfTurn);
        BigInteger quarterTurn = symmetric(Rotation.QUARTER_TURN);
        Published.QUARTER_TURN.check(n, quarterTurn);
        BigInteger unique = UniqueCount.of(n, total, halfTurn, quarterTurn);
        Published.UNIQUE.check(n, unique);
        return unique;
    }

    private BigInteger symmetric(Rotation rotation) {
        return outcome(new RotationPlan(n, rotation), new Resources(Resources.SCALAR, request.workers()))
                .total();
    }

    private Outcome outcome(Plan plan, Resources resources) {
        return Runner.run(plan, plan.kernels(resources), resources.threads(), request.watch());
    }
}
