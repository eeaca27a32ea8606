package org.nqueens.internal.run;

import java.math.BigInteger;
import java.time.Duration;
import org.nqueens.model.KernelKind;

/** The sum of a run's units, and how it was reached. */
public record Outcome(BigInteger total, KernelKind kernel, UnitHistogram unitTimes, Duration suspended) {
    public Outcome(BigInteger total, KernelKind kernel, UnitHistogram unitTimes) {
        this(total, kernel, unitTimes, Duration.ZERO);
    }
}
