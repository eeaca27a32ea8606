package org.nqueens.cli.io;

import java.time.Duration;
import java.util.Locale;

/** Writes times for people. */
public final class Durations {
    private static final double SECONDS_PER_YEAR = 365.25 * 24 * 3600;

    private Durations() {}

    public static String format(Duration time) {
        double seconds = time.toSeconds() + time.toNanosPart() / 1e9;
        if (seconds < 60) {
            return String.format(Locale.ROOT, seconds < 0.1 ? "%.3fs" : "%.1fs", seconds);
        }
        if (time.toHours() == 0) {
            return time.toMinutes() + "m " + time.toSecondsPart() + "s";
        }
        if (time.toDays() == 0) {
            return time.toHours() + "h " + time.toMinutesPart() + "m";
        }
        double years = seconds / SECONDS_PER_YEAR;
        if (years < 2) {
            return time.toDays() + "d " + time.toHoursPart() + "h";
        }
        return String.format(Locale.ROOT, years < 100 ? "%.1f years" : "%,.0f years", years);
    }
}
