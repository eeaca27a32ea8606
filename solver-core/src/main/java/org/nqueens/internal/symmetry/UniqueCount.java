package org.nqueens.internal.symmetry;

import java.math.BigInteger;
import org.nqueens.model.CountMismatchException;

/** Burnside's lemma: the number of classes is the mean, over the eight symmetries, of the solutions that each fixes. */
public final class UniqueCount {
    private UniqueCount() {}

    public static BigInteger of(int n, BigInteger total, BigInteger halfTurn, BigInteger quarterTurn) {
        BigInteger byReflections = n == 1 ? total.shiftLeft(2) : BigInteger.ZERO;
        BigInteger fixed = total.add(halfTurn).add(quarterTurn.shiftLeft(1)).add(byReflections);
        if (fixed.mod(BigInteger.valueOf(8)).signum() != 0) {
            throw new CountMismatchException("the total for N = " + n + ", " + total + ", cannot go with " + halfTurn
                    + " half-turn and " + quarterTurn + " quarter-turn solutions");
        }
        return fixed.shiftRight(3);
    }
}
