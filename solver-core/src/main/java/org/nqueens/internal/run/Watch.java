package org.nqueens.internal.run;

import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.nqueens.internal.plan.Meter;
import org.nqueens.model.Progress;
import org.nqueens.model.TimeLimitException;

/**
 * How work is watched. Both callbacks run on the calling thread, about ten times a second.
 *
 * @param check throws a {@link CancellationException} to stop the work
 */
public record Watch(Consumer<? super Progress> onProgress, Runnable check) {
    public static final Watch NONE = new Watch(progress -> {}, () -> {});

    public Watch reportingTo(Consumer<? super Progress> listener) {
        return new Watch(listener, check);
    }

    public Watch cancelledWhen(BooleanSupplier condition) {
        return also(() -> {
            if (condition.getAsBoolean()) {
                throw new CancellationException("the count was cancelled");
            }
        });
    }

    /** This watch, which also stops the work when so much time has passed since a {@link System#nanoTime}. */
    public Watch until(long start, @Nullable Duration limit, String message) {
        return also(() -> {
            if (limit != null && Duration.ofNanos(System.nanoTime() - start).compareTo(limit) >= 0) {
                throw new TimeLimitException(message);
            }
        });
    }

    private Watch also(Runnable further) {
        return new Watch(onProgress, () -> {
            check.run();
            further.run();
        });
    }

    /** Lets long work on the calling thread be stopped. */
    public Meter asMeter() {
        return share -> throwIfStopped();
    }

    public void throwIfStopped() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("the count was interrupted");
        }
        check.run();
    }
}
