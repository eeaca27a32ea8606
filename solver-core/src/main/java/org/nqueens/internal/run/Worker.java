package org.nqueens.internal.run;

import java.math.BigInteger;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinWorkerThread;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.nqueens.internal.plan.Kernel;
import org.nqueens.internal.plan.Meter;

/** A pool thread with its own subtotal and progress, and with its own kernel unless the plan shares one. */
final class Worker extends ForkJoinWorkerThread implements Meter {
    private final Supplier<Kernel> kernels;
    private final AtomicBoolean stopping;
    private @Nullable Kernel kernel;
    private BigInteger subtotal = BigInteger.ZERO;
    private long finishedCost;
    private long unitCost;
    private double unitShare;
    private volatile double workDone;

    Worker(ForkJoinPool pool, Supplier<Kernel> kernels, AtomicBoolean stopping) {
        super(pool);
        this.kernels = kernels;
        this.stopping = stopping;
        setName("nqueens-worker");
    }

    /** Adds the unit to this worker's subtotal, and returns the nanoseconds that it took. */
    long count(int unit, long cost, Assignment assignment) {
        if (kernel == null) {
            kernel = kernels.get();
            kernel.warmUp(this);
        }
        unitCost = cost;
        unitShare = 0;
        long start = assignment.clock().getAsLong();
        BigInteger value = kernel.count(unit, this);
        long nanos = assignment.clock().getAsLong() - start;
        add(unit, value, nanos, assignment);
        finishedCost += cost;
        workDone = (double) finishedCost;
        return nanos;
    }

    void add(int unit, BigInteger value, long nanos, Assignment assignment) {
        subtotal = subtotal.add(value);
        assignment.listener().finished(unit, value, nanos);
    }

    /** Notes the work of a task of a unit that other workers share. */
    @SuppressWarnings("NonAtomicVolatileUpdate") // Only this thread writes it.
    void workedOnShared(double cost) {
        poll();
        if (cost > 0) {
            workDone += cost;
        }
    }

    @Override
    public void worked(double share) {
        if (stopping.get()) {
            throw new CancellationException();
        }
        if (share > 0) {
            unitShare = Math.min(1, unitShare + share);
            workDone = finishedCost + unitShare * unitCost;
        }
    }

    /** Safe from any thread. */
    double workDone() {
        return workDone;
    }

    BigInteger subtotal() {
        return subtotal;
    }

    @Nullable
    Kernel kernel() {
        return kernel;
    }
}
