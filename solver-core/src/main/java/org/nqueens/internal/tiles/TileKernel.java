package org.nqueens.internal.tiles;

import java.math.BigInteger;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.random.RandomGenerator;
import org.nqueens.internal.plan.Meter;
import org.nqueens.internal.plan.OneThread;
import org.nqueens.internal.plan.SharedKernel;
import org.nqueens.internal.plan.Tasks;
import org.nqueens.internal.tiles.counter.JoinCounter;
import org.nqueens.internal.tiles.counter.JoinSampler;
import org.nqueens.internal.tiles.keys.Job;
import org.nqueens.internal.tiles.keys.KeyCounts;
import org.nqueens.model.KernelKind;

/** Counts a unit as the sum of its pieces' products. */
final class TileKernel implements SharedKernel {
    private final IntFunction<List<Job>> units;
    private final JoinCounter counter;
    private final JoinSampler sampler;

    TileKernel(IntFunction<List<Job>> units, JoinCounter counter) {
        this.units = units;
        this.counter = counter;
        this.sampler = counter.sampler();
    }

    @Override
    public void warmUp(Meter meter) {
        counter.warmUp(meter);
    }

    @Override
    public CompletableFuture<BigInteger> start(int unit, Tasks tasks) {
        return tasks.forkMore(meter -> {
            CompletableFuture<BigInteger> total = CompletableFuture.completedFuture(BigInteger.ZERO);
            for (Job job : units.apply(unit)) {
                if (job.isRuledOut()) {
                    meter.worked(job.share());
                } else {
                    total = total.thenCombine(valueOf(job, tasks), (sum, value) -> sum.add(BigInteger.valueOf(value)));
                }
            }
            return total;
        });
    }

    private CompletableFuture<Long> valueOf(Job job, Tasks tasks) {
        return counter.count(job.piece(), job.share(), tasks, (counts, share) -> Product.of(counts, share, tasks));
    }

    /** Picks a job by its share of the cost. */
    @Override
    public double sampleNanos(int unit, RandomGenerator random, Meter meter) {
        warmUp(meter);
        Job job = JoinSampler.itemAt(random.nextDouble(), units.apply(unit), Job::share);
        Consumer<KeyCounts> product = counts -> OneThread.run(meter, tasks -> Product.of(counts, 0, tasks));
        return job.isRuledOut() ? 0 : sampler.sampleNanos(job, product, random, meter) / job.share();
    }

    @Override
    public KernelKind kind() {
        return counter.kind();
    }
}
