package org.nqueens.internal.solutions;

import java.math.BigInteger;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiPredicate;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.nqueens.internal.backtrack.BacktrackPlan;
import org.nqueens.internal.backtrack.BoardSearchPlan;
import org.nqueens.internal.backtrack.Prefix;
import org.nqueens.internal.backtrack.SolutionFinder;
import org.nqueens.internal.plan.Kernel;
import org.nqueens.internal.plan.Meter;
import org.nqueens.internal.plan.Plan;
import org.nqueens.internal.request.Request;
import org.nqueens.internal.run.LocalRunner;
import org.nqueens.internal.run.Watch;
import org.nqueens.model.CountFailedException;
import org.nqueens.model.Solution;

/**
 * Runs the backtracking plan with a sink for each task that finds anything. The sinks are merged in the order of
 * their tasks, so a whole search has the same result on any number of threads.
 *
 * @param <S> a sink, or a collector's container, which may be null
 */
public final class SinkSearch<S extends @Nullable Object> {
    private final Supplier<S> newSink;
    private final BiPredicate<S, Solution> accept;
    private final Map<Integer, Task> tasks = new ConcurrentSkipListMap<>();
    private final AtomicReference<@Nullable Throwable> sinkFailure = new AtomicReference<>();
    private volatile boolean stopped;

    private SinkSearch(Supplier<S> newSink, BiPredicate<S, Solution> accept) {
        this.newSink = newSink;
        this.accept = accept;
    }

    /** {@code accept} returns whether to go on. */
    public static <S extends @Nullable Object> S run(
            Request request, Supplier<S> newSink, BiPredicate<S, Solution> accept, BinaryOperator<S> merge) {
        SinkSearch<S> search = new SinkSearch<>(newSink, accept);
        Watch watch = request.searchWatch();
        if (!new Solvability(request, watch).isRuledOut()) {
            search.fillSinks(request, watch);
        }
        S merged = newSink.get();
        for (var task : search.tasks.values()) {
            watch.throwIfStopped();
            merged = merge.apply(merged, task.sink);
        }
        return merged;
    }

    private void fillSinks(Request request, Watch watch) {
        LocalRunner runner = request.jvm.runnerFor(request.searchWorkload(), request.onWarning, watch);
        Plan plan = request.searchWorkload().plan().plan(request.board, watch.asMeter());
        IntFunction<Prefix> prefixes =
                plan instanceof BoardSearchPlan any ? any::prefix : ((BacktrackPlan) plan)::prefix;
        int bits = runner.resources().vectorBits();
        Supplier<Kernel> kernels =
                () -> kernel(prefixes, new SolutionFinder(request.n, Listing.selection(request, false), bits));
        try {
            Listing.checkLength(
                    request, runner.withKernels(kernels).run(plan, watch).total());
        } catch (CountFailedException e) {
            Throwable own = sinkFailure.get();
            if (own != null) {
                throw SinkSearch.<RuntimeException>unchanged(own);
            }
            if (!stopped || !(e.getCause() instanceof CancellationException)) {
                throw e;
            }
        }
    }

    /** Other JVM languages throw checked exceptions freely, and the caller expects those as they are too. */
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
    private static <T extends Throwable> T unchanged(Throwable thrown) throws T {
        throw (T) thrown;
    }

    private Kernel kernel(IntFunction<Prefix> prefixes, SolutionFinder finder) {
        return (unit, meter) -> {
            Receiver receiver = new Receiver(unit, meter);
            finder.find(prefixes.apply(unit), receiver, meter);
            return BigInteger.valueOf(receiver.count);
        };
    }

    private final class Task {
        final S sink = newSink.get();
    }

    private final class Receiver implements Consumer<int[]> {
        private final int unit;
        private final Meter meter;
        private @Nullable Task task;
        private long count;

        Receiver(int unit, Meter meter) {
            this.unit = unit;
            this.meter = meter;
        }

        @Override
        public void accept(int[] columns) {
            // A sink may be slow, and the finder polls only between thousands of solutions.
            meter.poll();
            if (stopped || !offer(Solution.of(columns))) {
                stopped = true;
                throw new CancellationException();
            }
            count++;
        }

        private boolean offer(Solution solution) {
            try {
                if (task == null) {
                    task = new Task();
                    tasks.put(unit, task);
                }
                return accept.test(task.sink, solution);
            } catch (Throwable thrown) {
                sinkFailure.compareAndSet(null, thrown);
                return false;
            }
        }
    }
}
