package org.nqueens.internal.tiles.join;

import static org.nqueens.internal.tiles.join.Layout.BATCH;
import static org.nqueens.internal.tiles.join.Layout.LEVELS;

import java.util.Arrays;

/**
 * Joins blocks of a tree with the probes that reach them. A probe ANDs one entry of each table to get the lanes that it
 * <em>hits</em>, which are those that it shares no line with. Few hits are <em>visited</em> one by one. Many are added to
 * two-bit counters, which are then <em>flushed</em>: transposed, so that each lane has a row to add to its key's cells.
 */
final class Leaves {
    /** What visiting a listed word and a hit costs, against a flush for one lane. */
    private static final float WORD_COST = 0.6f;

    private static final float HIT_COST = 1.1f;

    // How much of a recent sum is left after the next batch, or the next visit.
    private static final float MEMORY = 0.99f;
    private static final float VISITS_MEMORY = 0.7f;

    private static final char[] NO_KEYS = {};

    private final Loops loops;
    private final Layout layout;
    private final Cells noCells;
    private final long[] scratch;
    private final Visits visits;

    // Recent sums, by which the next probes are foretold: probes, those that hit, visited planes, and their hits.
    private float probesSeen = 1;
    private float probesHitting;
    private float planesVisited = 1;
    private float hitsVisited = 1;

    private Cells cells;
    private char[] keys = NO_KEYS;
    private int mostAlike;
    private int placements;
    private int block;
    private int firstRow;
    private int probesLeft;

    /** How many planes wait for a visit. */
    private int listed;

    /** How many levels of counters hold something. */
    private int levels;

    private boolean lastFlushSpilled;

    Leaves(Loops loops, long[] scratch) {
        this.loops = loops;
        this.layout = loops.layout();
        this.noCells = new Cells(loops, 0);
        this.cells = noCells;
        this.scratch = scratch;
        this.visits = new Visits(layout, scratch);
    }

    void startRun(Tree tree, Cells filled) {
        cells = filled;
        keys = tree.keys();
        mostAlike = tree.mostAlike();
        placements = tree.placements();
    }

    /** Turns to a block and a group of so many probes, whose row of cells for the tree's first key is given. */
    void start(int block, int firstRow, int probes) {
        this.block = block;
        this.firstRow = firstRow;
        this.probesLeft = probes;
        levels = isWorthCounting(probes * probesHitting / probesSeen) ? 1 : 0;
    }

    private boolean isWorthCounting(float planes) {
        return planes * (WORD_COST * layout.words() + HIT_COST * hitsVisited / planesVisited) > layout.lanes();
    }

    /** Adds some of the group's probes, of so many queens, for whose rows the tables are filled. */
    void add(long[] probes, int from, int to, int queens) {
        for (int at = from; at < to; at += BATCH) {
            int count = Math.min(BATCH, to - at);
            int level = Math.min(1, levels);
            long label = Visits.label(block, level, firstRow);
            int end = loops.probe(probes, at, at + count, queens, scratch, visits.labels, listed, label);
            if (level == 0) {
                probesSeen = probesSeen * MEMORY + count;
                probesHitting = probesHitting * MEMORY + (end - listed);
            }
            while (end > listed
                    && level < LEVELS
                    && (level < levels || isWorthCounting((float) (end - listed) * probesLeft / count))) {
                end = loops.count(scratch, layout.countersAt(level++), visits.labels, listed, end);
                levels = Math.max(levels, level);
            }
            listed = end;
            if (listed > Layout.LISTED - BATCH) {
                visitListed();
            }
            probesLeft -= count;
        }
    }

    void finish() {
        for (int level = 0; level < levels; level++) {
            flush(level);
        }
    }

    private void flush(int level) {
        int counters = layout.countersAt(level);
        loops.transpose(scratch, counters);
        loops.transpose(scratch, counters + layout.lanes());
        int lanes = Math.min(layout.lanes(), placements - block);
        // One long round is faster, unless all its rows must then be searched for the full one.
        int round = mostAlike > Cells.safeAdditions(level) || lastFlushSpilled ? Cells.safeAdditions(level) : lanes;
        lastFlushSpilled = false;
        for (int from = 0, to; from < lanes; from = to) {
            to = Math.min(lanes, from + round);
            boolean isFull = loops.addRows(scratch, level, from, to, keys, block, cells.bytes, Cells.startOf(firstRow));
            lastFlushSpilled |= isFull;
            for (int lane = from; isFull && lane < to; lane++) {
                cells.spillIfFull(firstRow + keys[block + lane]);
            }
        }
        Arrays.fill(scratch, counters, layout.countersAt(level + 1), 0);
    }

    /** Completes the cells, and lets go of them and of the tree, whose memory is soon another's. */
    void endRun() {
        visitListed();
        keys = NO_KEYS;
        cells = noCells;
    }

    private void visitListed() {
        if (listed > 0) {
            planesVisited = planesVisited * VISITS_MEMORY + listed;
            hitsVisited = hitsVisited * VISITS_MEMORY + visits.visit(listed, keys, cells);
            listed = 0;
        }
    }
}
