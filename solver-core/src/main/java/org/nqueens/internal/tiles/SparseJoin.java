package org.nqueens.internal.tiles;

import static org.nqueens.internal.tiles.SparsePanel.MAX_RUN_QUADS;
import static org.nqueens.internal.tiles.SparsePanel.RECORD;

import org.nqueens.internal.plan.Meter;

/**
 * Joins panels in which few pairs are disjoint, by narrowing down. Sorting makes a block of lanes share its long
 * diagonals, so most runs of the probing panel miss the whole block. Of the other runs' quads, most miss by their
 * anti-diagonals. Only the rest are probed placement by placement.
 */
final class SparseJoin {
    private final SparseLoops loops;
    private final int words;
    private final Diagonals diagonals;
    private final LineTables diagonalTables;
    private final LineTables antiTables;
    private final Quads listed = new Quads(new long[0]);
    private final Quads filtered;
    private int[] liveRuns = new int[0];

    SparseJoin(Loops loops, Diagonals diagonals) {
        this.loops = loops.sparse();
        this.words = loops.words();
        this.diagonals = diagonals;
        this.diagonalTables = new LineTables(loops.layout(diagonals), this.loops, Integer.SIZE);
        this.antiTables = new LineTables(loops.layout(diagonals), this.loops, 0);
        this.filtered = new Quads(new long[Quads.CAPACITY * words]);
    }

    void join(
            Method method,
            Colour colour,
            SparsePanel probing,
            SparsePanel sliced,
            Hits hits,
            int stride,
            double share,
            Meter meter) {
        if (liveRuns.length < probing.runCount()) {
            liveRuns = new int[probing.runCount() + probing.runCount() / 4];
            listed.lanes = new long[liveRuns.length * words];
        }
        int[] planeOfLine = diagonals.planes(colour);
        int width = words * Long.SIZE;
        double shareOfBlock = share * width / sliced.slices.lanes();
        hits.start(method, colour, sliced.laneKeys);
        for (int block = stride / 2 * width; block < sliced.slices.lanes(); block += stride * width) {
            diagonalTables.fill(sliced.slices, block, planeOfLine);
            int live = loops.findLiveRuns(diagonalTables.rows, probing.groups, probing.runs, listed.lanes, liveRuns);
            if (live > 0) {
                antiTables.fill(sliced.slices, block, planeOfLine);
                hits.startBlock(block);
                probe(probing, live, method != Method.BULK, hits, meter);
                hits.endBlock();
            }
            meter.worked(shareOfBlock);
        }
        hits.end();
    }

    private void probe(SparsePanel probing, int live, boolean filter, Hits hits, Meter meter) {
        for (int next = 0; next < live; ) {
            next = listQuads(probing.runs, next, live);
            if (filter) {
                filtered.count = loops.findLiveQuads(
                        antiTables.rows,
                        probing.quads,
                        listed.lanes,
                        listed.entries,
                        listed.count,
                        filtered.lanes,
                        filtered.entries);
            }
            hits.add(antiTables.rows, probing.quads, filter ? filtered : listed);
            meter.poll();
        }
    }

    /** Lists about a batch of the live runs' quads, and returns the first run that is left. */
    private int listQuads(int[] runs, int from, int live) {
        long[] list = listed.entries;
        int count = 0;
        int next = from;
        for (; next < live && count < Quads.BATCH; next++) {
            int first = runs[liveRuns[next] + 2];
            long entry = ((long) next * words) << Integer.SIZE | first;
            for (int i = 0; i < MAX_RUN_QUADS; i++) {
                list[count + i] = entry + (long) i * RECORD;
            }
            count += (runs[liveRuns[next] + 5] - first) / RECORD;
        }
        listed.count = count;
        return next;
    }
}
