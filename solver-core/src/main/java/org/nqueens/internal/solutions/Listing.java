package org.nqueens.internal.solutions;

import java.math.BigInteger;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.nqueens.internal.backtrack.Prefix;
import org.nqueens.internal.backtrack.Prefixes;
import org.nqueens.internal.backtrack.Selection;
import org.nqueens.internal.backtrack.SolutionFinder;
import org.nqueens.internal.engine.PlanType;
import org.nqueens.internal.published.Published;
import org.nqueens.internal.count.Request;
import org.nqueens.internal.plan.Resources;
import org.nqueens.internal.run.ProgressTracker;
import org.nqueens.internal.run.Runner;
import org.nqueens.internal.sink.Batcher;
import org.nqueens.internal.sink.Delivery;

/** A running search for a board's solutions, which one thread reads in batches. A whole one checks its length. */
public final class Listing<B> implements AutoCloseable {
    private static final long REPORT_NANOS = 100_000_000;

    private final Request request;
    private final Runner.Watch watch;
    private final Prefixes prefixes;
    private final ProgressTracker progress = new ProgressTracker("list", 1);
    private final long start = System.nanoTime();
    private long lastReport;
    private final Delivery<Prefix, B> delivery;

    public Listing(Request request, boolean inOrder, Supplier<Batcher<B>> batchers) {
        int n = request.n;
        Selection selection = selection(request, inOrder);
        Resources resources = request.available(PlanType.BACKTRACK_1);
        // Fewer workers only make a listing slower, where too many would end it for lack of memory.
        long affordable = Math.max(1, resources.heapBytes() / 2 / Delivery.BYTES_PER_WORKER);
        this.request = request;
        this.watch = request.watch();
        this.prefixes = new Prefixes(n, selection);
        this.delivery = new Delivery<>(
                new Delivery.Source<>(
                        prefixes::next, () -> new SolutionFinder(n, selection, resources.vectorBits())::find),
                batchers,
                inOrder,
                (int) Math.min(resources.threads(), affordable),
                this::supervise);
    }

    private void supervise() {
        watch.throwIfCancelled();
        long elapsed = System.nanoTime() - start;
        if (elapsed - lastReport >= REPORT_NANOS) {
            lastReport = elapsed;
            watch.onProgress().accept(progress.snapshot(elapsed, prefixes.position()));
        }
    }

    static Selection selection(Request request, boolean inOrder) {
        if (request.unique) {
            return Selection.SMALLEST_IN_ORDER;
        }
        return inOrder ? Selection.ALL_IN_ORDER : Selection.ALL_BY_SYMMETRY;
    }

    static void checkLength(Request request, BigInteger solutions) {
        (request.unique ? Published.UNIQUE : Published.TOTAL).check(request.n, solutions);
    }

    /** Waits for the next batch, or returns null after the last. */
    public @Nullable B next() {
        B batch = delivery.next();
        if (batch == null) {
            checkLength(request, BigInteger.valueOf(delivery.solutions()));
        }
        return batch;
    }

    @Override
    public void close() {
        delivery.close();
    }
}
