package org.nqueens.cli;

/**
 * While open, says on SIGINT or SIGTERM that there is no total. The JVM then exits at once, since workers are
 * daemon threads.
 */
final class StopNotice implements AutoCloseable {
    private final Thread hook;

    StopNotice(ProgressDisplay display, Console console) {
        hook = new Thread(() -> {
            display.close();
            console.error("stopped before the end, so there is no total");
        });
        Runtime.getRuntime().addShutdownHook(hook);
    }

    @Override
    public void close() {
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException e) {
            // The JVM is already shutting down, and the hook is running.
        }
    }
}
