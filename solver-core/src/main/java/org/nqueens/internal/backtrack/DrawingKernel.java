package org.nqueens.internal.backtrack;

import java.math.BigInteger;
import java.util.List;
import java.util.function.IntFunction;
import org.nqueens.internal.plan.Draws;
import org.nqueens.internal.plan.Kernel;
import org.nqueens.internal.plan.Meter;

/** Ranks a unit's solutions search by search, and within each in lexicographic order. */
final class DrawingKernel implements Kernel {
    private final IntFunction<List<Prefix>> units;
    private final SolutionFinder finder;
    private final Draws draws;

    DrawingKernel(IntFunction<List<Prefix>> units, int n, int vectorBits, Draws draws) {
        this.units = units;
        this.finder = new SolutionFinder(n, Selection.ALL_IN_ORDER, vectorBits);
        this.draws = draws;
    }

    @Override
    public BigInteger count(int unit, Meter meter) {
        Draws.Walk walk = draws.walk(unit);
        for (Prefix prefix : units.apply(unit)) {
            finder.find(prefix, columns -> walk.pass(prefix.search.weight(), place -> columns), meter);
        }
        return walk.passed();
    }
}
