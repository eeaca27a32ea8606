package org.nqueens.bench.measure;

import java.math.BigInteger;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.HdrHistogram.Histogram;
import org.nqueens.internal.plan.Kernel;
import org.nqueens.internal.plan.Meter;
import org.nqueens.internal.plan.Plan;
import org.nqueens.internal.plan.Resources;

/**
 * Any number of counts, or a part of one, as one plan. So threads start once for a sample and not for each count, and a
 * sample can last as long on one slow core as on 512 fast ones. A slice takes units from all over the count.
 */
final class Slices implements Plan {
    /** Short enough to leave no tail, and long enough that the pool's shared counters stay quiet. */
    static final int PER_COUNT = 1024;

    private final Load load;
    private final int slices;
    private final Queue<Histogram> unitNanos = new ConcurrentLinkedQueue<>();

    /** About so many counts, and whole ones where that is near. */
    Slices(Load load, double counts) {
        this.load = load;
        this.slices = (int) (counts > 0.7 ? Math.round(counts) * PER_COUNT : Math.ceil(counts * PER_COUNT));
    }

    IntStream unitsOf(int slice) {
        return IntStream.iterate(slice % PER_COUNT, unit -> unit < load.plan().units(), unit -> unit + PER_COUNT);
    }

    /** A part of a count is weighed by the plan's costs. */
    double counts() {
        Plan count = load.plan();
        long part = IntStream.range(0, slices % PER_COUNT)
                .flatMap(this::unitsOf)
                .mapToLong(count::cost)
                .sum();
        return Math.floorDiv(slices, PER_COUNT) + part / (double) count.costOf(count.allUnits(), Meter.NONE);
    }

    void addUnitTimesTo(Histogram sum) {
        unitNanos.forEach(sum::add);
    }

    @Override
    public String name() {
        return load.plan().name();
    }

    @Override
    public int n() {
        return load.n();
    }

    @Override
    public int units() {
        return slices;
    }

    @Override
    public long cost(int slice) {
        return 1;
    }

    @Override
    public Supplier<Kernel> kernels(Resources resources) {
        Supplier<Kernel> kernels = load.checkedKernels(resources);
        return () -> {
            Kernel kernel = kernels.get();
            Histogram own = new Histogram(3);
            unitNanos.add(own);
            return (slice, meter) -> {
                unitsOf(slice).forEach(unit -> {
                    long start = System.nanoTime();
                    BigInteger unused = kernel.count(unit, meter);
                    own.recordValue(System.nanoTime() - start);
                });
                return BigInteger.ZERO;
            };
        };
    }
}
