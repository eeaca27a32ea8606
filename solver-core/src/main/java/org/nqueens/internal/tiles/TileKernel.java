package org.nqueens.internal.tiles;

import java.math.BigInteger;
import java.util.List;
import java.util.function.IntFunction;
import java.util.random.RandomGenerator;
import org.nqueens.internal.plan.Kernel;
import org.nqueens.internal.plan.Meter;
import org.nqueens.internal.tiles.keys.Job;
import org.nqueens.model.KernelKind;

/** Counts a unit piece by piece. */
final class TileKernel implements Kernel {
    private final IntFunction<List<Job>> units;
    private final PieceCounter pieces;

    TileKernel(IntFunction<List<Job>> units, PieceCounter pieces) {
        this.units = units;
        this.pieces = pieces;
    }

    @Override
    public void warmUp(Meter meter) {
        pieces.warmUp(meter);
    }

    @Override
    public BigInteger count(int unit, Meter meter) {
        warmUp(meter);
        BigInteger total = BigInteger.ZERO;
        for (Job job : units.apply(unit)) {
            if (job.isRuledOut()) {
                meter.worked(job.share());
            } else {
                total = total.add(BigInteger.valueOf(pieces.count(job.piece(), job.whiteGap(), job.share(), meter)));
            }
        }
        return total;
    }

    /** Picks a job by its share of the cost. */
    @Override
    public double sampleNanos(int unit, RandomGenerator random, Meter meter) {
        warmUp(meter);
        Job job = PieceCounter.itemAt(random.nextDouble(), units.apply(unit), Job::share);
        return job.isRuledOut() ? 0 : pieces.sampleNanos(job, random, meter) / job.share();
    }

    @Override
    public KernelKind kind() {
        return pieces.kind();
    }
}
