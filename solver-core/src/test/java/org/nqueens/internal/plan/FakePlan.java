package org.nqueens.internal.plan;

import java.util.function.IntToLongFunction;
import java.util.function.Supplier;

/** A plan whose units do whatever a test needs. */
public record FakePlan(int n, int units, IntToLongFunction costs, Kernel kernel) implements Plan {
    public static FakePlan of(int units, Kernel kernel) {
        return new FakePlan(8, units, unit -> 1, kernel);
    }

    @Override
    public String name() {
        return "fake/1";
    }

    @Override
    public long cost(int unit) {
        return costs.applyAsLong(unit);
    }

    @Override
    public int split(int from, int to) {
        return (from + to) / 2;
    }

    @Override
    public Supplier<Kernel> kernels(Resources resources) {
        return () -> kernel;
    }
}
