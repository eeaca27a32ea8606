package org.nqueens.internal.plan;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Function;

/** Runs tasks one after another, on the thread that asks for their result. */
public final class OneThread implements Tasks {
    private final BlockingQueue<Runnable> waiting = new LinkedBlockingQueue<>();
    private final Meter meter;

    private OneThread(Meter meter) {
        this.meter = meter;
    }

    /** Throws whatever a task throws. */
    public static <T> T run(Meter meter, Function<Tasks, CompletableFuture<T>> work) {
        OneThread tasks = new OneThread(meter);
        // The last word may be another thread's, which must then wake this one.
        CompletableFuture<T> result = work.apply(tasks);
        CompletableFuture<T> unused = result.whenComplete((value, thrown) -> tasks.waiting.add(() -> {}));
        try {
            while (!result.isDone()) {
                tasks.waiting.take().run();
            }
            return result.join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("the count was interrupted");
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    @Override
    public <T> CompletableFuture<T> fork(Function<Meter, T> task) {
        CompletableFuture<T> result = new CompletableFuture<>();
        waiting.add(() -> result.complete(task.apply(meter)));
        return result;
    }
}
