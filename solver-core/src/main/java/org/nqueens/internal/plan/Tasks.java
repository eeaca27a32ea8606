package org.nqueens.internal.plan;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Function;

/**
 * Runs the tasks of one unit, on any threads. A task never waits for another, so it may use its thread's scratch
 * arrays. What depends on it is chained to its future.
 */
public interface Tasks {
    /** The task reports to the meter the shares of the unit that it has done. */
    <T> CompletableFuture<T> fork(Function<Meter, T> task);

    /** For a task that forks further ones, and is done when they are. */
    @SuppressWarnings("FutureReturnValueIgnored") // The inner future is unwrapped.
    default <T> CompletableFuture<T> forkMore(Function<Meter, CompletableFuture<T>> task) {
        return fork(task).thenCompose(more -> more);
    }

    static CompletableFuture<Void> allOf(List<? extends CompletableFuture<?>> futures) {
        return CompletableFuture.allOf(futures.toArray(new CompletableFuture<?>[0]));
    }

    /** Fails if the sum does not fit. */
    static CompletableFuture<Long> sumOf(List<CompletableFuture<Long>> numbers) {
        return allOf(numbers).thenApply(done -> {
            long sum = 0;
            for (CompletableFuture<Long> number : numbers) {
                sum = Math.addExact(sum, number.join());
            }
            return sum;
        });
    }

    /** What a future failed with, without the wrapping that it gains along a chain. */
    static Throwable causeOf(Throwable thrown) {
        return thrown instanceof CompletionException && thrown.getCause() != null ? thrown.getCause() : thrown;
    }
}
