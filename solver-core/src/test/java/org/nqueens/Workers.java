package org.nqueens;

import java.util.List;

/** Finds the library's threads. */
public final class Workers {
    private Workers() {}

    public static List<Thread> alive() {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().startsWith("nqueens-"))
                .toList();
    }
}
