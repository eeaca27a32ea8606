package org.nqueens.internal.plan;

/**
 * What the kernels of one run may use. No count depends on it.
 *
 * @param vectorBits the vector width, or {@link #SCALAR}
 * @param threads the most kernels that run at once
 */
public record Resources(int vectorBits, int threads) {
    public static final int SCALAR = 0;

    public boolean vector() {
        return vectorBits != SCALAR;
    }
}
