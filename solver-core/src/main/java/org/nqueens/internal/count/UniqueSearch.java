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

    /** The solutions that a half turn, and a quarter turn, leave unchanged. */
    record Turns(BigInteger half, BigInteger quarter) {}

    static Turns turns(int n, ThisJvm jvm, Watch watch) {
        Runner runner = new LocalRunner(new Resources(Resources.SCALAR, jvm.workers()));
        BigInteger half =
                runner.run(new RotationPlan(n, Rotation.HALF_TURN), watch).total();
        Published.HALF_TURN.check(n, half);
        BigInteger quarter =
                runner.run(new RotationPlan(n, Rotation.QUARTER_TURN), watch).total();
        Published.QUARTER_TURN.check(n, quarter);
        return new Turns(half, quarter);
    }

    public static BigInteger of(int n, BigInteger total, ThisJvm jvm, Watch watch) {
        return of(n, total, turns(n, jvm, watch));
    }

    static BigInteger of(int n, BigInteger total, Turns turns) {
        BigInteger unique = UniqueCount.of(n, total, turns.half, turns.quarter);
        Published.UNIQUE.check(n, unique);
        return unique;
    }
}
