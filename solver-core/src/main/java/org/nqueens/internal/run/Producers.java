package org.nqueens.internal.run;

import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.nqueens.internal.plan.Meter;
import org.nqueens.model.CountFailedException;

/** Workers that each run the same job while the caller goes on, for work that is not a plan's units. Thread-safe. */
public final class Producers implements AutoCloseable {
    private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
    private final WorkerPool pool;

    /** Starts the jobs. Closing stops them through their meters, and interrupts those that wait. */
    public Producers(int threads, Consumer<Meter> job) {
        pool = new WorkerPool(threads, this::fail);
        for (int i = 0; i < threads; i++) {
            pool.start(ForkJoinTask.adapt(() -> {
                try {
                    job.accept((Worker) Thread.currentThread());
                } catch (Throwable thrown) {
                    fail(thrown);
                }
            }));
        }
    }

    private void fail(Throwable thrown) {
        failure.compareAndSet(null, thrown);
    }

    public void throwIfFailed() {
        Throwable thrown = failure.get();
        if (thrown != null) {
            throw new CountFailedException("a worker failed, so solutions are missing: " + thrown, thrown);
        }
    }

    /** Returns when every thread has ended. */
    @Override
    public void close() {
        pool.dismiss();
    }
}
