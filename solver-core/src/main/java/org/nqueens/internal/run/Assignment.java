package org.nqueens.internal.run;

import java.math.BigInteger;
import java.time.Duration;
import java.util.BitSet;
import java.util.function.LongSupplier;

/**
 * The units that a run counts, and who hears of each.
 *
 * @param clock the nanoseconds by which a thread times its units
 */
public record Assignment(BitSet units, Earlier earlier, LongSupplier clock, Listener listener) {
    /** The cost of the units that earlier runs finished, which progress shows as done, and the time that they took. */
    public record Earlier(long cost, Duration time) {
        public static final Earlier NONE = new Earlier(0, Duration.ZERO);
    }

    /** Hears of each finished unit once, on the thread that counted it, so it must not block. */
    public interface Listener {
        void finished(int unit, BigInteger value, long nanos);
    }

    public Assignment(BitSet units, Listener listener) {
        this(units, Earlier.NONE, System::nanoTime, listener);
    }
}
