package org.nqueens.cli;

import java.util.function.Supplier;

/** Stops the workers on SIGINT or SIGTERM, as the JVM is slow to exit while they hold every core. */
final class StopOnSignal {
    private StopOnSignal() {}

    /** Runs work that an interrupt cancels. On a signal the JVM exits with its own code, after the farewell. */
    static <T> T run(Supplier<T> work, Runnable farewell) {
        Thread caller = Thread.currentThread();
        Thread hook = new Thread(() -> {
            caller.interrupt();
            farewell.run();
        });
        Runtime.getRuntime().addShutdownHook(hook);
        try {
            return work.get();
        } finally {
            try {
                Runtime.getRuntime().removeShutdownHook(hook);
            } catch (IllegalStateException e) {
                // The JVM is already shutting down, and the hook is running.
            }
        }
    }
}
