package org.nqueens.cli.io;

import java.io.PrintStream;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/**
 * Standard error, written by a thread of its own. Ctrl-S or a full pipe can block it for ever, and must not hold up a
 * count's time limit or a signal. Thread-safe.
 */
final class ErrorStream {
    /** Long enough to keep the order with standard output, where both go to a terminal. */
    private static final long WAIT_MILLIS = 200;

    private final PrintStream err;
    private @Nullable ExecutorService writer;
    private @Nullable Future<?> last;
    private volatile long drainUntil = Long.MAX_VALUE;

    ErrorStream(PrintStream err) {
        this.err = err;
    }

    /** Whether some text is still waiting. */
    synchronized boolean isBlocked() {
        return last != null && !last.isDone();
    }

    void write(String text) {
        Future<?> written;
        boolean wasBlocked;
        synchronized (this) {
            if (writer == null) {
                writer = new ThreadPoolExecutor(0, 1, 1, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), task -> {
                    Thread thread = new Thread(task, "nqueens-stderr");
                    thread.setDaemon(true);
                    return thread;
                });
            }
            wasBlocked = isBlocked();
            written = last = writer.submit(() -> err.append(text).flush());
        }
        await(written, wasBlocked ? 0 : WAIT_MILLIS);
    }

    /** Gives what is waiting a last moment, after which nothing waits for it. */
    void abandon() {
        drain(WAIT_MILLIS);
        synchronized (this) {
            last = null;
        }
    }

    void limitDrainTo(Duration time) {
        drainUntil = System.currentTimeMillis() + time.toMillis();
    }

    void drain() {
        drain(Math.max(WAIT_MILLIS, drainUntil - System.currentTimeMillis()));
    }

    private void drain(long millis) {
        Future<?> written;
        synchronized (this) {
            written = last;
        }
        if (written != null) {
            await(written, millis);
        }
    }

    private static void await(Future<?> written, long millis) {
        try {
            written.get(millis, TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } catch (ExecutionException | TimeoutException e) {
            // There is nowhere left to say so.
        }
    }
}
