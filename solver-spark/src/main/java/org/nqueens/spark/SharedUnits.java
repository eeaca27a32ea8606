package org.nqueens.spark;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import org.nqueens.internal.plan.Meter;
import org.nqueens.internal.plan.SharedKernel;
import org.nqueens.internal.plan.Tasks;
import org.nqueens.internal.run.UnitTasks;
import org.nqueens.model.CountFailedException;

/**
 * Counts the units of all an executor's tasks on one pool, a batch after the other, so that its cores share a few pieces.
 * It is retired by a failure, or when the last task that used it is killed, and then stops all its work. Thread-safe.
 */
final class SharedUnits {
    /** Spark kills a task without interrupting it, so a task waits for only so long before it asks. */
    private static final long POLL_MILLIS = 100;

    private final SharedKernel kernel;
    private final LongSupplier clock;
    private final ForkJoinPool pool;

    /** The batches that have units to start, in their order. */
    private final List<Object> waiting = new ArrayList<>();

    private int batches;
    private int unitsStarted;
    private volatile @Nullable Throwable retirement;

    SharedUnits(SharedKernel kernel, int threads, LongSupplier clock) {
        this.kernel = kernel;
        this.clock = clock;
        this.pool = new ForkJoinPool(threads, ForkJoinPool.defaultForkJoinWorkerThreadFactory, null, true);
    }

    boolean isRetired() {
        return retirement != null;
    }

    /** The few units that a killed task has started run on while other tasks live, as those may need their trees. */
    void count(int[] units, BigInteger[] values, long[] nanos, Meter meter) {
        kernel.warmUp(meter);
        Object batch = new Object();
        AtomicInteger left = new AtomicInteger(units.length);
        enter(batch);
        try {
            for (int i = 0; i < units.length; i++) {
                int place = i;
                await(() -> takeTurn(batch, place == units.length - 1), meter);
                UnitTasks tasks = new UnitTasks(pool, clock, share -> requireLive(), this::retire);
                CompletableFuture<BigInteger> unused = kernel.start(units[i], tasks)
                        .whenComplete((value, thrown) -> {
                            values[place] = value;
                            nanos[place] = tasks.nanos();
                            noteEnd(left, thrown);
                        });
            }
            await(() -> left.get() == 0, meter);
        } finally {
            leave(batch);
        }
    }

    private synchronized void enter(Object batch) {
        batches++;
        waiting.add(batch);
    }

    /** As in a local count, one more unit than there are threads keeps them all busy. */
    private boolean takeTurn(Object batch, boolean isLast) {
        if (!batch.equals(waiting.get(0)) || unitsStarted > pool.getParallelism()) {
            return false;
        }
        unitsStarted++;
        if (isLast) {
            waiting.remove(0);
            notifyAll();
        }
        return true;
    }

    private synchronized void noteEnd(AtomicInteger left, @Nullable Throwable thrown) {
        left.decrementAndGet();
        unitsStarted--;
        if (thrown != null) {
            retire(Tasks.causeOf(thrown));
        }
        notifyAll();
    }

    private synchronized void leave(Object batch) {
        waiting.remove(batch);
        if (--batches == 0 && unitsStarted > 0) {
            retire(new CancellationException());
        }
        notifyAll();
    }

    private synchronized void await(BooleanSupplier isReady, Meter meter) {
        try {
            for (requireLive(); !isReady.getAsBoolean(); requireLive()) {
                meter.poll();
                wait(POLL_MILLIS);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }

    private void requireLive() {
        Throwable cause = retirement;
        if (cause != null) {
            throw new CountFailedException("a worker failed: " + cause, cause);
        }
    }

    synchronized void retire(Throwable cause) {
        if (retirement == null) {
            retirement = cause;
            pool.shutdownNow();
        }
    }
}
