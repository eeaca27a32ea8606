package org.nqueens.internal.run;

import java.time.Duration;

/** Makes durations from estimates. */
public final class Times {
    private Times() {}

    /** Not through nanoseconds, of which the largest boards overflow a long. */
    public static Duration ofSeconds(double seconds) {
        return Duration.ofSeconds((long) Math.min(seconds, 1e18), (long) (seconds % 1 * 1e9));
    }
}
