package org.nqueens.internal.tiles.join;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import org.nqueens.internal.plan.Meter;

/**
 * The work that is left on one tree, which its owner shares with any helper. These are no ForkJoin tasks, as a worker
 * that joined one might start another unit in the middle of its own. Thread-safe.
 */
final class Steps {
    /** It may add further steps. */
    interface Step {
        void take(TreeBuilder taker, Meter meter);
    }

    private static final long MILLIS_BETWEEN_POLLS = 20;

    private final Deque<Step> waiting = new ArrayDeque<>();
    private int underWay;
    private boolean isClosed;

    synchronized void add(Step step) {
        if (!isClosed) {
            waiting.push(step);
            notifyAll();
        }
    }

    /** Takes steps until all have ended. Returns false if a helper was stopped in one, which spoils the tree. */
    boolean finish(TreeBuilder owner, Meter meter) {
        takeAll(owner, true, meter);
        synchronized (this) {
            return !isClosed;
        }
    }

    /** Takes steps until they are closed. */
    void help(TreeBuilder helper, Meter meter) {
        takeAll(helper, false, meter);
    }

    synchronized void close() {
        isClosed = true;
        waiting.clear();
        notifyAll();
    }

    private void takeAll(TreeBuilder taker, boolean isOwner, Meter meter) {
        while (!isOverFor(isOwner)) {
            Step step = next(isOwner);
            if (step == null) {
                meter.poll();
                continue;
            }
            boolean isWhole = false;
            try {
                step.take(taker, meter);
                isWhole = true;
            } finally {
                end(isWhole);
            }
        }
    }

    private synchronized boolean isOverFor(boolean isOwner) {
        return isOwner ? waiting.isEmpty() && underWay == 0 : isClosed;
    }

    /** Returns nothing if no step turns up soon. */
    @SuppressWarnings("WaitNotInLoop") // The caller loops, and polls without the lock.
    private synchronized @Nullable Step next(boolean isOwner) {
        try {
            if (waiting.isEmpty() && !isOverFor(isOwner)) {
                wait(MILLIS_BETWEEN_POLLS);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("interrupted");
        }
        underWay += waiting.isEmpty() ? 0 : 1;
        return waiting.poll();
    }

    private synchronized void end(boolean isWhole) {
        underWay--;
        if (!isWhole) {
            close();
        }
        notifyAll();
    }
}
