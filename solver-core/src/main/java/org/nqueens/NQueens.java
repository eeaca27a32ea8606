package org.nqueens;

import static java.util.Objects.requireNonNull;
import static org.nqueens.Limit.requireFromOneTo;

import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import java.util.function.BinaryOperator;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collector;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nqueens.internal.backtrack.FirstSolution;
import org.nqueens.internal.count.Count;
import org.nqueens.internal.count.Estimator;
import org.nqueens.internal.engine.PlanType;
import org.nqueens.internal.count.Request;
import org.nqueens.internal.plan.Plan;
import org.nqueens.internal.plan.Shard;
import org.nqueens.internal.solutions.Construction;
import org.nqueens.internal.solutions.SinkSearch;
import org.nqueens.internal.solutions.SolutionStream;
import org.nqueens.model.CountFailedException;
import org.nqueens.model.CountMismatchException;
import org.nqueens.model.CountResult;
import org.nqueens.model.Engine;
import org.nqueens.model.Estimate;
import org.nqueens.model.KernelKind;
import org.nqueens.model.Progress;
import org.nqueens.model.Solution;
import org.nqueens.model.SolutionSink;
import org.nqueens.model.TimeLimitException;

/**
 * An N-Queens problem, and how to work on it.
 *
 * <pre>{@code
 * BigInteger total = NQueens.size(18).count().total();
 * CountResult run = NQueens.size(20).threads(8).unique(true).onProgress(System.err::println).count();
 * try (Stream<Solution> all = NQueens.size(8).solutions()) {
 *     all.forEach(System.out::println);
 * }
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

    /** Sets the algorithm that counts. The default is {@link Engine#AUTO}. Solutions always come from backtracking. */
    public NQueens engine(Engine engine) {
        return with(next -> next.engine = requireNonNull(engine, "engine"));
    }

    /**
     * Sets the plan that cuts a count into units, by a name that {@link CountResult#plan()} gives, such as {@code
     * tiles/1}. It decides the engine too. The default is the plan of the {@link #checkpoint}; for a new shard's ledger,
     * that of the other shards in its folder; and otherwise the engine's newest.
     *
     * @throws IllegalArgumentException if there is no such plan; a count throws it if the plan is not that of the
     *     engine or the checkpoint that is set
     */
    public NQueens plan(String name) {
        PlanType plan = PlanType.named(requireNonNull(name, "name"));
        return with(next -> next.plan = plan);
    }

    /** Sets the kind of kernel. The default is {@link KernelKind#AUTO}. */
    public NQueens kernel(KernelKind kernel) {
        return with(next -> next.kernel = requireNonNull(kernel, "kernel"));
    }

    /**
     * Sets whether to regard rotations and reflections as one solution. A count then finds {@link
     * CountResult#unique()} as well, which adds a much shorter search. Streams, sinks and collectors get only the
     * lexicographically smallest solution of each class.
     */
    public NQueens unique(boolean unique) {
        return with(next -> next.unique = unique);
    }

    /** Sets whether to count with both engines and fail if they differ. That takes the slower engine's time. */
    public NQueens verify(boolean verify) {
        return with(next -> next.verify = verify);
    }

    /**
     * Sets a ledger in which a count records its finished units, every two seconds and when it stops. A count skips
     * the units that the file holds, and takes its {@link #plan}. An empty file beside it, whose name ends
     * in {@code .lock}, keeps other writers out. Only {@link #count()} and {@link #countShard} use it.
     *
     * @see Ledgers
     */
    public NQueens checkpoint(Path ledger) {
        return with(next -> next.checkpoint = requireNonNull(ledger, "ledger"));
    }

    /**
     * Sets how long a count with a {@link #checkpoint} may take before it saves and throws {@link TimeLimitException}.
     *
     * @throws IllegalArgumentException if the limit is negative
     */
    public NQueens timeLimit(Duration limit) {
        if (limit.isNegative()) {
            throw new IllegalArgumentException("a time limit cannot be negative, as " + limit + " is");
        }
        return with(next -> next.timeLimit = limit);
    }

    /**
     * Sets a listener for warnings about a ledger, such as a damaged record. It is called on the calling thread. By
     * default they go to the {@link System.Logger} named {@code org.nqueens}.
     */
    public NQueens onWarning(Consumer<? super String> listener) {
        return with(next -> next.onWarning = requireNonNull(listener, "listener")::accept);
    }

    /**
     * Sets a listener for progress. It is called on the thread that counts, searches or reads a stream, about ten times a
     * second and when a plan ends. If it throws, the count stops and {@code count()} throws the same exception.
     */
    public NQueens onProgress(Consumer<? super Progress> listener) {
        return with(next -> next.onProgress = requireNonNull(listener, "listener"));
    }

    /**
     * Sets a condition that cancels a count, search or stream. It is asked on the calling thread, at the start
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
     * @throws IllegalArgumentException if {@link KernelKind#VECTOR} is set and the JVM lacks the Vector API; if the
     *     checkpoint is in use, no ledger, or that of another count; or if there is a time limit without a checkpoint,
     *     or a checkpoint with {@link #verify}
     * @throws TimeLimitException if the time limit comes first
     * @throws UncheckedIOException if the checkpoint cannot be read or written
     */
    public CountResult count() {
        return Count.run(request);
    }

    /**
     * Counts one of {@code shards} parts of equal cost into the {@link #checkpoint}. Which units a shard has depends on
     * the {@link #plan}, N and these numbers alone, so machines need no coordinator. {@link Ledgers} adds the shards up. It
     * throws as {@link #count()} does.
     *
     * @param shard from 1 to {@code shards}
     * @param shards from 1 to 1,000,000
     */
    public void countShard(int shard, int shards) {
        Count.runShard(request, new Shard(shard, shards));
    }

    /**
     * Estimates how long a whole count would take on this machine, with the engine, kernel and threads that are set.
     * It samples for about ten seconds,
     * and for up to a minute on the largest boards. It reports no progress, and throws as {@link #count()} does.
     */
    public Estimate estimate() {
        return Estimator.run(request);
    }

    /**
     * Returns the solutions in lexicographic order. Workers search ahead of the reader by a bounded amount, so memory
     * stays flat however slowly it reads.
     *
     * <p>Close the stream, which ends the workers' threads. One that is read to its end, or whose reading throws,
     * closes itself. Reading reports progress, is cancelled and fails as {@link #count()} does.
     */
    public Stream<Solution> solutions() {
        return SolutionStream.of(request, true);
    }

    /** Returns the same as {@link #solutions()} in no particular order, which lets symmetry prune the search. */
    public Stream<Solution> unorderedSolutions() {
        return SolutionStream.of(request, false);
    }

    /**
     * Collects the solutions in parallel: each task fills a container of its own, and those are combined at the end.
     * The order is not lexicographic, but it is the same with any number of threads. Whatever the collector throws is
     * thrown here; other failures are as for {@link #count()}.
     */
    @SuppressWarnings("exports") // Callers need not have the nullness annotations.
    public <A extends @Nullable Object, R extends @Nullable Object> R collect(
            Collector<? super Solution, A, R> collector) {
        BiConsumer<A, ? super Solution> accumulator = collector.accumulator();
        BiPredicate<A, Solution> add = (container, solution) -> {
            accumulator.accept(container, solution);
            return true;
        };
        return collector.finisher().apply(SinkSearch.run(request, collector.supplier(), add, collector.combiner()));
    }

    /**
     * Searches as {@link #collect} does, until a sink says to stop.
     *
     * @param sinks makes an empty sink, on any thread
     * @param merge joins two sinks, on the calling thread, and may return one of them
     * @return all the sinks merged, with what they were given before the search ended or stopped
     */
    public <S extends SolutionSink> S search(Supplier<S> sinks, BinaryOperator<S> merge) {
        return SinkSearch.run(
                request, requireNonNull(sinks, "sinks"), SolutionSink::accept, requireNonNull(merge, "merge"));
    }

    /** Returns the lexicographically first solution, or nothing for N = 2 and 3. It runs on this thread. */
    public Optional<Solution> firstSolution() {
        return FirstSolution.of(request.n);
    }

    /**
     * Builds some solution in linear time, or nothing for 2 and 3.
     *
     * @throws IllegalArgumentException unless {@code n} is from 1 to 10,000,000
     */
    public static Optional<Solution> anySolution(int n) {
        requireFromOneTo(Construction.MAX_N, "N", n);
        return Construction.of(n);
    }

    private NQueens with(Consumer<Request> change) {
        Request next = new Request(request);
        change.accept(next);
        return new NQueens(next);
    }
}
