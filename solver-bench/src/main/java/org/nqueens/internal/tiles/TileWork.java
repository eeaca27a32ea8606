package org.nqueens.internal.tiles;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.NullMarked;
import org.nqueens.internal.plan.Meter;
import org.nqueens.internal.plan.Resources;
import org.nqueens.internal.tiles.join.Cache;
import org.nqueens.internal.tiles.join.Join;
import org.nqueens.internal.tiles.join.Loops;
import org.nqueens.internal.tiles.plan2.BandPlan;

/** Counts the steps of the scalar kernel from outside, so that real runs pay nothing for it. */
@NullMarked
public final class TileWork {
    private static final Limits FIXED = new Limits(1 << 19, 1 << 21, 1 << 17, 0, 32 << 20);

    private final Map<String, Long> steps = new TreeMap<>();

    private TileWork() {}

    /** For the units that are {@code stride} apart. */
    public static Map<String, Long> of(int n, int stride) {
        TileWork work = new TileWork();
        Cache cache = new Cache(FIXED.cacheBytes());
        TilePlan plan = new BandPlan(n);
        TileKernel kernel = new TileKernel(
                plan::jobs, new PieceCounter(n, work.counting(Join.loopsOf(Resources.SCALAR)), FIXED, cache));
        for (int unit = stride / 2; unit < plan.units(); unit += stride) {
            kernel.count(unit, Meter.NONE);
        }
        work.add("trees built", cache.treesBuilt());
        return work.steps;
    }

    private Loops counting(Loops real) {
        InvocationHandler handler = (proxy, method, arguments) -> {
            note(method.getName(), arguments);
            return method.invoke(real, arguments);
        };
        return (Loops) Proxy.newProxyInstance(Loops.class.getClassLoader(), new Class<?>[] {Loops.class}, handler);
    }

    /** Reads the length of each loop from its arguments. */
    private void note(String method, Object[] arguments) {
        switch (method) {
            case "fillTable" ->
                add(
                        "table entries",
                        (long) Integer.bitCount((int) arguments[3]) * Integer.bitCount((int) arguments[5]));
            case "probe" -> add("probes at leaves", (int) arguments[2] - (int) arguments[1]);
            case "transpose" -> add("transpositions", 1);
            default -> {}
        }
    }

    private void add(String step, long times) {
        steps.merge(step, times, Long::sum);
    }
}
