package org.nqueens.internal.tiles;

import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.NullMarked;
import org.nqueens.internal.plan.Meter;
import org.nqueens.internal.plan.Resources;
import org.nqueens.internal.tiles.join.Cache;
import org.nqueens.internal.tiles.join.Join;
import org.nqueens.internal.tiles.join.Layout;
import org.nqueens.internal.tiles.join.Loops;
import org.nqueens.internal.tiles.plan2.BandPlan;

/** Counts the steps of the scalar kernel from outside, so that real runs pay nothing for it. */
@NullMarked
public final class TileWork implements Loops {
    private static final Limits FIXED = new Limits(1 << 19, 1 << 21, 1 << 17, 0, 32 << 20);

    private final Loops real = Join.loopsOf(Resources.SCALAR);
    private final Map<String, Long> steps = new TreeMap<>();

    private TileWork() {}

    /** For the units that are {@code stride} apart. */
    public static Map<String, Long> of(int n, int stride) {
        TileWork work = new TileWork();
        Cache cache = new Cache(FIXED.cacheBytes());
        TilePlan plan = new BandPlan(n);
        TileKernel kernel = new TileKernel(plan::jobs, new PieceCounter(n, work, FIXED, cache));
        for (int unit = stride / 2; unit < plan.units(); unit += stride) {
            kernel.count(unit, Meter.NONE);
        }
        work.add("trees built", cache.treesBuilt());
        return work.steps;
    }

    private void add(String step, long times) {
        steps.merge(step, times, Long::sum);
    }

    @Override
    public void fillTable(long[] scratch, int table, int firstRow, int firstColumns, int secondRow, int secondColumns) {
        add("table entries", (long) Integer.bitCount(firstColumns) * Integer.bitCount(secondColumns));
        real.fillTable(scratch, table, firstRow, firstColumns, secondRow, secondColumns);
    }

    @Override
    public int probe(
            long[] probes, int from, int to, int queens, long[] scratch, long[] labels, int waiting, long label) {
        add("probes at leaves", to - from);
        return real.probe(probes, from, to, queens, scratch, labels, waiting, label);
    }

    @Override
    public void transpose(long[] planes, int at) {
        add("transpositions", 1);
        real.transpose(planes, at);
    }

    @Override
    public Layout layout() {
        return real.layout();
    }

    @Override
    public void copyLines(long[] planes, int block, int firstLine, int[] places, long[] scratch) {
        real.copyLines(planes, block, firstLine, places, scratch);
    }

    @Override
    public int count(long[] scratch, int counters, long[] labels, int from, int to) {
        return real.count(scratch, counters, labels, from, to);
    }

    @Override
    public boolean addRows(
            long[] scratch, int level, int from, int to, char[] keys, int block, byte[] cells, int firstCell) {
        return real.addRows(scratch, level, from, to, keys, block, cells, firstCell);
    }

    @Override
    public void addCells(byte[] cells, int from, int length, long[] sums, int at, int shift) {
        real.addCells(cells, from, length, sums, at, shift);
    }
}
