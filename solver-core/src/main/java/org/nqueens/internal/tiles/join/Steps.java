package org.nqueens.internal.tiles.join;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.nqueens.internal.plan.Meter;
import org.nqueens.internal.tiles.lattice.Placements;
import org.nqueens.internal.tiles.lattice.Placer;

/**
 * The work that is left on one tree, which its owner shares with any helper. These are no ForkJoin tasks, as a worker
 * that joined one might start another unit in the middle of its own. Thread-safe.
 */
final class Steps {
    /** What each worker brings to a step. */
    record Tools(Placer placer, Placements placed) {}

    /** It may add further steps. */
    interface Step {
        void take(Tools tools, Meter meter);
    }

    /** About as long as a step takes. A worker with none to take must still poll its meter. */
    private static final long PAUSE_NANOS = 500_000;

    private final Deque<Step> waiting = new ArrayDeque<>();
    private int underWay;
    private boolean isClosed;

    synchronized void add(Step step) {
        if (!isClosed) {
            waiting.push(step);
        }
    }

    /** Takes steps until all have ended. Returns false if a helper was stopped in one, which spoils the tree. */
    boolean finish(Tools tools, Meter meter) {
        takeAll(tools, true, meter);
        synchronized (this) {
            return !isClosed;
        }
    }

    /** Takes steps until they are closed. */
    void help(Tools tools, Meter meter) {
        takeAll(tools, false, meter);
    }

    synchronized void close() {
        isClosed = true;
        waiting.clear();
    }

    private void takeAll(Tools tools, boolean isOwner, Meter meter) {
        while (!isOverFor(isOwner)) {
            Step step = next();
            if (step == null) {
                meter.poll();
                LockSupport.parkNanos(PAUSE_NANOS);
                continue;
            }
            boolean isWhole = false;
            try {
                step.take(tools, meter);
                isWhole = true;
            } finally {
                end(isWhole);
            }
        }
    }

    private synchronized boolean isOverFor(boolean isOwner) {
        return isOwner ? waiting.isEmpty() && underWay == 0 : isClosed;
    }

    private synchronized @Nullable Step next() {
        underWay += waiting.isEmpty() ? 0 : 1;
        return waiting.poll();
    }

    private synchronized void end(boolean isWhole) {
        underWay--;
        if (!isWhole) {
            close();
        }
    }
}
