package org.nqueens.model;

import java.time.Duration;

/**
 * The times of a count's units, to three significant digits. Where several threads work on a unit, its time is the sum of
 * theirs. Times are zero if there was no unit.
 */
public interface UnitTimes {
    /** Returns the number of units. */
    long count();

    /**
     * Returns the time within which the given percentage of the units finished.
     *
     * @throws IllegalArgumentException unless {@code percent} is from 0 to 100
     */
    Duration percentile(double percent);

    /** Returns the time of the slowest unit. */
    Duration max();
}
