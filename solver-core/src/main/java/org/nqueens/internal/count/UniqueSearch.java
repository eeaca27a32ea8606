package org.nqueens.internal.count;

import java.math.BigInteger;
import org.nqueens.internal.engine.ThisJvm;
import org.nqueens.internal.plan.Resources;
import org.nqueens.internal.published.Published;
import org.nqueens.internal.run.LocalRunner;
import org.nqueens.internal.run.Runner;
import org.nqueens.internal.run.Watch;
import org.nqueens.internal.symmetry.Rotation;
import org.nqueens.internal.symmetry.RotationPlan;
import org.nqueens.internal.symmetry.UniqueCount;

/** Finds the unique count that goes with a total, and checks each step against what is published. */
public final class UniqueSearch {
    private UniqueSearch() {}

    public static BigInteger of(int n, BigInteger total, ThisJvm jvm, Watch watch) {
        Runner runner = new LocalRunner(new Resources(Resources.SCALAR, jvm.workers()));
        BigInteger halfTurn =
                runner.run(new RotationPlan(n, Rotation.HALF_TURN), watch).total();
        Published.HALF_TURN.check(n, halfTurn);
        BigInteger quarterTurn =
                runner.run(new RotationPlan(n, Rotation.QUARTER_TURN), watch).total();
        Published.QUARTER_TURN.check(n, quarterTurn);
        BigInteger unique = UniqueCount.of(n, total, halfTurn, quarterTurn);
        Published.UNIQUE.check(n, unique);
        return unique;
    }
}
