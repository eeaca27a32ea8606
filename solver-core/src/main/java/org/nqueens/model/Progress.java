package org.nqueens.model;

import java.time.Duration;
import java.util.Optional;

/** A snapshot of a running search. It is immutable, and holds no count. */
public interface Progress {
    /** Returns the name of the running plan. A count may run several in turn, and each starts from zero. */
    String plan();

    /** Returns the share of the plan's work that is done, from 0 to 1. Units weigh by their expected cost. */
    double fraction();

    /** Returns the time since the plan started. */
    Duration elapsed();

    /** Returns an estimate of the time that the plan still needs, once any work is done. */
    Optional<Duration> remaining();
}
