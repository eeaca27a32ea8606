package org.nqueens.internal.plan;

import java.util.function.Supplier;

/**
 * A plan that can find a unit's solution by its rank. A solution of weight w has w ranks, so a unit has as many as its
 * value. Their order is the same with any threads, heap and kernel.
 */
public interface Drawable extends Plan {
    /** These kernels count units as the others do, and on the way they find the solutions that were drawn. */
    Supplier<Kernel> drawingKernels(Resources resources, Draws draws);
}
