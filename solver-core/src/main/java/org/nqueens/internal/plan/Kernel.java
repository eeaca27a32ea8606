package org.nqueens.internal.plan;

import java.math.BigInteger;
import org.nqueens.model.KernelKind;

/** Turns units of one plan into exact numbers. It serves one thread, and is not used again after it throws. */
public interface Kernel {
    /** The unit's value, with its symmetry weight applied. */
    BigInteger count(int unit, Meter meter);

    /** What this kernel runs on, so that results report what ran and not what was asked for. */
    default KernelKind kind() {
        return KernelKind.SCALAR;
    }
}
