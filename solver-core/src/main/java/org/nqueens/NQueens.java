package org.nqueens;

import static java.util.Objects.requireNonNull;

import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.nqueens.internal.count.Count;
import org.nqueens.internal.count.Estimator;
import org.nqueens.internal.count.Request;
import org.nqueens.internal.plan.Plan;
import org.nqueens.model.CountFailedException;
import org.nqueens.model.CountMismatchException;
import org.nqueens.model.CountResult;
import org.nqueens.model.Engine;
import org.nqueens.model.Estimate;
import org.nqueens.model.KernelKind;
import org.nqueens.model.Progress;

/**
 * An N-Queens problem, and how to work on it.
 *
 * <pre>{@code
 * BigInteger total = NQueens.size(18).count().total();
 * CountResult run = NQueens.size(20).threads(8).unique(true).onProgress(System.err::println).count();
 * }</pre>
 *
 * <p>Instances are immutable and thread-safe: each setting returns a new one. Start Java with {@code --add-modules
 * jdk.incubator.vector} to get the faster vector kernels.
 */
public final class NQueens {
    private final Request request;

    private NQueens(Request request) {
        this.request = request;
    }

    /**
     * Returns the problem of {@code n} queens on a board of {@code n} by {@code n} squares.
     *
     * @throws IllegalArgumentException unless {@code n} is from 1 to 32
     */
    public static NQueens size(int n) {
        requireFromOneTo(Plan.MAX_N, "N", n);
        return new NQueens(new Request(n));
    }

    /**
     * Sets the number of worker threads. The default is the number of processors that the JVM may use. At most 32
     * are started for each processor.
     *
     * @throws IllegalArgumentException unless {@code threads} is from 1 to 4,096
     */
    public NQueens threads(int threads) {
        requireFromOneTo(Request.MAX_THREADS, "threads", threads);
        return with(next -> next.threads = threads);
    }

    /** Sets the algorithm. The default is {@link Engine#AUTO}. */
    public NQueens engine(Engine engine) {
        return with(next -> next.engine = requireNonNull(engine, "engine"));
    }

    /** Sets the kind of kernel. The default is {@link KernelKind#AUTO}. */
    public NQueens kernel(KernelKind kernel) {
        return with(next -> next.kernel = requireNonNull(kernel, "kernel"));
    }

    /** Sets whether to find {@link CountResult#unique()} as well, which adds a much shorter search. */
    public NQueens unique(boolean unique) {
        return with(next -> next.unique = unique);
    }

    /** Sets whether to count with both engines and fail if they differ. That takes the slower engine's time. */
    public NQueens verify(boolean verify) {
        return with(next -> next.verify = verify);
    }

    /**
     * Sets a listener for progress. It is called on the thread that called {@link #count()}, about ten times a
     * second and when a plan ends. If it throws, the count stops and {@code count()} throws the same exception.
     */
    public NQueens onProgress(Consumer<? super Progress> listener) {
        return with(next -> next.onProgress = requireNonNull(listener, "listener"));
    }

    /**
     * Sets a condition that cancels the count. It is asked on the thread that called {@link #count()}, at the start
     * and about ten times a second. Interrupting that thread cancels too.
     */
    public NQueens cancelWhen(BooleanSupplier condition) {
        return with(next -> next.cancelled = requireNonNull(condition, "condition"));
    }

    /**
     * Counts the solutions exactly, on threads of its own that have all ended when it returns or throws.
     *
     * @throws CancellationException if cancelled or interrupted; the thread's interrupt flag stays set
     * @throws CountMismatchException if the answer differs from a published one, or the engines disagree
     * @throws CountFailedException if a worker fails, or at once if the heap is too small
     * @throws IllegalArgumentException if {@link KernelKind#VECTOR} is set and the JVM lacks the Vector API
     */
    public CountResult count() {
        return Count.run(request);
    }

    /**
     * Estimates how long the total would take with these settings, on this machine. It samples for about ten seconds,
     * and for up to a minute on the largest boards. It reports no progress, and throws as {@link #count()} does.
     */
    public Estimate estimate() {
        return Estimator.run(request);
    }

    private NQueens with(Consumer<Request> change) {
        Request next = request.copy();
        change.accept(next);
        return new NQueens(next);
    }

    private static void requireFromOneTo(int most, String name, int value) {
        if (value < 1 || value > most) {
            throw new IllegalArgumentException(name + " must be from 1 to " + most + ", not " + value);
        }
    }
}
