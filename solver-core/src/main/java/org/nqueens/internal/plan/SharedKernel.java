package org.nqueens.internal.plan;

import java.math.BigInteger;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/**
 * A kernel that serves all threads of a run, because it cuts each unit into tasks. It is its own supplier. It takes units in
 * the order in which they are started, and works on only as many as keep the threads busy. Thread-safe.
 */
public interface SharedKernel extends Kernel, Supplier<Kernel> {
    /** Returns at once. Call {@link #warmUp} first. */
    CompletableFuture<BigInteger> start(int unit, Tasks tasks);

    @Override
    default BigInteger count(int unit, Meter meter) {
        warmUp(meter);
        return OneThread.run(meter, tasks -> start(unit, tasks));
    }

    @Override
    default Kernel get() {
        return this;
    }
}
