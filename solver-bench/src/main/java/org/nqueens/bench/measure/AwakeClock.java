package org.nqueens.bench.measure;

import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/**
 * A clock that stands still while the process is suspended. A thread reads it all the time, so a long gap between two
 * readings means that nothing ran. Processor time would not do, as it also slows down on a machine that is only busy.
 */
final class AwakeClock implements AutoCloseable {
    private static final Duration TICK = Duration.ofMillis(25);

    /** A busy machine seldom keeps a thread that has slept waiting for so long. */
    private static final Duration LONGEST_GAP = Duration.ofMillis(500);

    private final ScheduledExecutorService ticker = Executors.newSingleThreadScheduledExecutor();
    private long lastReading = System.nanoTime();
    private long awakeNanos;
    private long suspendedNanos;

    AwakeClock() {
        var unused = ticker.scheduleWithFixedDelay(this::nanos, 0, TICK.toNanos(), TimeUnit.NANOSECONDS);
    }

    /** Since it was made. */
    synchronized long nanos() {
        long gap = System.nanoTime() - lastReading;
        lastReading += gap;
        long awake = gap > LONGEST_GAP.toNanos() ? TICK.toNanos() : gap;
        suspendedNanos += gap - awake;
        awakeNanos += awake;
        return awakeNanos;
    }

    /** Up to the last reading. */
    synchronized long suspendedNanos() {
        return suspendedNanos;
    }

    @Override
    public void close() {
        ticker.shutdownNow();
    }
}
