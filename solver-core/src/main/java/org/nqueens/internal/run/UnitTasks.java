package org.nqueens.internal.run;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongSupplier;
import org.nqueens.internal.plan.Meter;
import org.nqueens.internal.plan.Tasks;

/** Runs the tasks of one unit on a pool, and adds up their time. Thread-safe. */
public final class UnitTasks implements Tasks {
    private final Executor pool;
    private final LongSupplier clock;
    private final Meter meter;
    private final Consumer<Throwable> onFailure;
    private final AtomicLong nanos = new AtomicLong();

    /** The meter is called from any of the pool's threads. A failure is told at once, while other tasks still run. */
    public UnitTasks(Executor pool, LongSupplier clock, Meter meter, Consumer<Throwable> onFailure) {
        this.pool = pool;
        this.clock = clock;
        this.meter = meter;
        this.onFailure = onFailure;
    }

    @Override
    public <T> CompletableFuture<T> fork(Function<Meter, T> task) {
        CompletableFuture<T> result = new CompletableFuture<>();
        pool.execute(() -> {
            try {
                meter.poll();
                long start = clock.getAsLong();
                T value = task.apply(meter);
                nanos.addAndGet(clock.getAsLong() - start);
                result.complete(value);
            } catch (Throwable thrown) {
                onFailure.accept(thrown);
                result.completeExceptionally(thrown);
            }
        });
        return result;
    }

    /** Of the tasks that have ended. */
    public long nanos() {
        return nanos.get();
    }
}
