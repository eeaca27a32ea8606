package org.nqueens.cli.io;

import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Stops the workers on SIGINT or SIGTERM, as the JVM is slow to exit while they hold every core. */
final class StopOnSignal {
    /** The default leaves the JVM time to exit within two seconds. */
    private static final long SAVE_MILLIS = Long.getLong("nqueens.saveMillis", 1500);

    private StopOnSignal() {}

    /**
     * Runs work that an interrupt cancels. On a signal, work that saves gets a moment to end. Then comes the farewell,
     * which hears if saving went wrong, and the JVM exits with its own code.
     */
    static <T> T run(Supplier<T> work, BooleanSupplier saves, Consumer<Optional<String>> farewell) {
        Thread caller = Thread.currentThread();
        CountDownLatch ended = new CountDownLatch(1);
        AtomicReference<Optional<String>> trouble = new AtomicReference<>(Optional.empty());
        Thread hook = new Thread(() -> {
            caller.interrupt();
            try {
                if (saves.getAsBoolean() && !ended.await(SAVE_MILLIS, TimeUnit.MILLISECONDS)) {
                    trouble.set(Optional.of("the last save did not end in time, so its units will be counted again"));
                }
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
            farewell.accept(trouble.get());
        });
        try {
            Runtime.getRuntime().addShutdownHook(hook);
        } catch (IllegalStateException shuttingDown) {
            awaitHalt();
        }
        try {
            return work.get();
        } catch (UncheckedIOException e) {
            trouble.set(saves.getAsBoolean() ? Optional.ofNullable(e.getMessage()) : Optional.empty());
            throw e;
        } finally {
            ended.countDown();
            try {
                Runtime.getRuntime().removeShutdownHook(hook);
            } catch (IllegalStateException shuttingDown) {
                awaitHalt();
            }
        }
    }

    /** Going on to exit with a code of our own would race with the signal's. */
    private static void awaitHalt() {
        while (true) {
            Thread.interrupted();
            LockSupport.park();
        }
    }
}
