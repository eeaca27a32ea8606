package org.nqueens.internal.run;

import java.math.BigInteger;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.nqueens.internal.plan.Kernel;
import org.nqueens.internal.plan.SharedKernel;
import org.nqueens.model.KernelKind;

/** The private ForkJoin pool of one run, and every worker that it has started. */
final class WorkerPool {
    private final Queue<Worker> workers = new ConcurrentLinkedQueue<>();
    private final AtomicBoolean stopping = new AtomicBoolean();
    private final Supplier<Kernel> kernels;
    private final ForkJoinPool pool;

    WorkerPool(int threads, Supplier<Kernel> kernels, Consumer<Throwable> onCrash) {
        this.kernels = kernels;
        // Taking the newest task first would leave an old piece of a shared kernel unfinished, with its memory.
        boolean oldestFirst = kernels instanceof SharedKernel;
        this.pool = new ForkJoinPool(threads, this::newWorker, (thread, thrown) -> onCrash.accept(thrown), oldestFirst);
    }

    /** A pool whose tasks count no units. */
    WorkerPool(int threads, Consumer<Throwable> onCrash) {
        this(
                threads,
                () -> {
                    throw new IllegalStateException("this pool has no kernels");
                },
                onCrash);
    }

    private Worker newWorker(ForkJoinPool owner) {
        Worker worker = new Worker(owner, kernels, stopping);
        workers.add(worker);
        return worker;
    }

    void start(ForkJoinTask<?> task) {
        pool.execute(task);
    }

    void execute(Runnable task) {
        pool.execute(task);
    }

    /** Makes every kernel throw at its next report. */
    void stop() {
        stopping.set(true);
    }

    /** Stops the workers and waits for their threads to end. An interrupt is kept for the caller. */
    void dismiss() {
        stop();
        pool.shutdownNow();
        boolean interrupted = Thread.interrupted();
        for (boolean ended = false; !ended; ) {
            try {
                ended = awaitEnd();
            } catch (InterruptedException e) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private boolean awaitEnd() throws InterruptedException {
        if (!pool.awaitTermination(1, TimeUnit.MINUTES)) {
            return false;
        }
        // A pool counts as terminated a moment before its last thread ends.
        for (Worker worker : workers) {
            worker.join();
        }
        return true;
    }

    /** The cost of finished units, and of the finished parts of running ones. */
    double workDone() {
        double work = 0;
        for (Worker worker : workers) {
            work += worker.workDone();
        }
        return work;
    }

    /** Call only after {@link #dismiss}. */
    BigInteger mergeCounts() {
        BigInteger total = BigInteger.ZERO;
        for (Worker worker : workers) {
            total = total.add(worker.subtotal());
        }
        return total;
    }

    /** Call only after {@link #dismiss}. */
    KernelKind kernelKind() {
        for (Worker worker : workers) {
            Kernel kernel = worker.kernel();
            if (kernel != null) {
                return kernel.kind();
            }
        }
        return kernels.get().kind();
    }
}
