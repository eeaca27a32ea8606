package org.nqueens.internal.run;

import java.math.BigInteger;
import java.time.Duration;
import java.util.BitSet;

/**
 * The units that a run counts, and who hears of each.
 *
 * @param costBefore the cost of units that earlier runs finished, which progress shows as done
 * @param timeBefore the time that those runs took
 */
public record Assignment(BitSet units, long costBefore, Duration timeBefore, Listener listener) {
    /** Hears of each finished unit once, on the thread that counted it, so it must not block. */
    public interface Listener {
        void finished(int unit, BigInteger value, long nanos);
    }

    public Assignment(BitSet units, Listener listener) {
        this(units, 0, Duration.ZERO, listener);
    }
}
