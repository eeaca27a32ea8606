package org.nqueens.internal.count;

import java.math.BigInteger;
import org.nqueens.internal.plan.Plan;
import org.nqueens.internal.plan.Resources;
import org.nqueens.internal.published.Published;
import org.nqueens.internal.run.Runner;
import org.nqueens.internal.symmetry.Rotation;
import org.nqueens.internal.symmetry.RotationPlan;
import org.nqueens.internal.symmetry.UniqueCount;

/** Finds the unique count that goes with a total, and checks each step against what is published. */
final class UniqueSearch {
    private UniqueSearch() {}

    static BigInteger of(int n, BigInteger total, int workers, Runner.Watch watch) {
        BigInteger halfTurn = count(new RotationPlan(n, Rotation.HALF_TURN), workers, watch);
        Published.HALF_TURN.check(n, halfTurn);
        BigInteger quarterTurn = count(new RotationPlan(n, Rotation.QUARTER_TURN), workers, watch);
        Published.QUARTER_TURN.check(n, quarterTurn);
        BigInteger unique = UniqueCount.of(n, total, halfTurn, quarterTurn);
        Published.UNIQUE.check(n, unique);
        return unique;
    }

    private static BigInteger count(Plan plan, int workers, Runner.Watch watch) {
        return Runner.run(plan, plan.kernels(new Resources(Resources.SCALAR, workers)), workers, watch)
                .total();
    }
}
