package org.nqueens.model;

import java.time.Duration;
import java.util.Optional;

/** A snapshot of a running search. It is immutable, and holds no count. */
public interface Progress {
    /** Returns the name of the running plan. A count may run several in turn, and each starts from zero. */
    String plan();

    /**
     * Returns the share of the plan's work that is done, or of the shard's, from 0 to 1. Units weigh by their expected
     * cost, and those that a checkpoint held count too.
     */
    double fraction();

    /** Returns by how much {@link #fraction()} has grown in each second of this run. */
    double rate();

    /** Returns the time since the plan started in this run. */
    Duration elapsed();

    /** Returns that time, and that of the earlier runs in the checkpoint. */
    Duration spent();

    /** Returns an estimate of the time that is still needed, unless it could be far off: early on, and near the end. */
    Optional<Duration> remaining();
}
