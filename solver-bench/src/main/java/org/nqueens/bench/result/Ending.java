package org.nqueens.bench.result;

import static java.util.Objects.requireNonNull;

import com.google.gson.annotations.SerializedName;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/**
 * How a stress test ended. Its components are the saved JSON's fields, so they are never renamed.
 *
 * @param at when, in UTC
 * @param seconds how long it ran, without the time that it was suspended
 * @param fault what went wrong, if it failed
 * @param unit the unit that counted wrongly, if one is known
 */
public record Ending(
        Outcome outcome,
        String at,
        double seconds,
        double plannedSeconds,
        double suspendedSeconds,
        @Nullable String fault,
        @Nullable Integer unit) {
    public enum Outcome {
        @SerializedName("passed")
        PASSED,
        @SerializedName("failed")
        FAILED,
        @SerializedName("stopped")
        STOPPED
    }

    public Ending {
        requireNonNull(outcome, "its outcome is not passed, failed or stopped");
        requireNonNull(at, "its ending has no time");
        if ((outcome == Outcome.FAILED) != (fault != null)) {
            throw new IllegalArgumentException("its outcome and its fault disagree");
        }
        if (!DoubleStream.of(seconds, plannedSeconds, suspendedSeconds).allMatch(time -> time >= 0 && time < 1e15)) {
            throw new IllegalArgumentException("its ending has an impossible time");
        }
    }
}
