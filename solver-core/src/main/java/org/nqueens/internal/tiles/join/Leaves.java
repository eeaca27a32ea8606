package org.nqueens.internal.tiles.join;

import static org.nqueens.internal.tiles.join.Layout.BATCH;
import static org.nqueens.internal.tiles.join.Layout.GROUP;
import static org.nqueens.internal.tiles.join.Layout.LEVELS;

import java.util.Arrays;

/**
 * Joins blocks of a tree with the probes that reach them. A probe ANDs one entry of each table to get the lanes that it
 * <em>hits</em>, which are those that it shares no line with. Few hits are <em>visited</em> one by one. Many are added to
 * two-bit counters, which are then <em>flushed</em>: transposed, so that each lane has a row to add to its key's cells.
 */
final class Leaves {
    /** What visiting a listed word and a hit costs, against a flush for one lane. */
    private static final float WORD_COST = 0.5f;

    private static final float HIT_COST = 2.5f;

    /** How much of a recent sum is left after the next batch. */
    private static final float MEMORY = 0.99f;

    private final Loops loops;
    private final Layout layout;
    private final int words;
    private final Cells cells;
    private final long[] scratch;
    private final int[] slots = new int[BATCH];
    private final long[] hitWords;
    private final int[] hitPlaces;

    // Recent sums, by which the next probes are foretold: probes, those that hit, visited planes, and their hits.
    private float probesSeen = 1;
    private float probesHitting;
    private float planesVisited = 1;
    private float hitsVisited = 1;

    private char[] keys = new char[0];
    private int block;
    private int lanes;
    private int firstRow;
    private int probesLeft;

    /** How many levels of counters hold something. */
    private int levels;

    Leaves(Loops loops, Cells cells, long[] scratch) {
        this.loops = loops;
        this.layout = loops.layout();
        this.words = layout.words();
        this.cells = cells;
        this.scratch = scratch;
        this.hitWords = new long[BATCH * words];
        this.hitPlaces = new int[BATCH * words];
    }

    /** Turns to a block and a group of so many probes, whose row of cells for the tree's first key is given. */
    void start(Tree tree, int block, int firstRow, int probes) {
        this.keys = tree.keys;
        this.block = block;
        this.lanes = Math.min(layout.lanes(), tree.count - block);
        this.firstRow = firstRow;
        this.probesLeft = probes;
        levels = isWorthCounting(0, probes * probesHitting / probesSeen) ? 1 : 0;
    }

    private boolean isWorthCounting(int level, float planes) {
        float hits = level == 0 ? hitsVisited / planesVisited : 1;
        return planes * (WORD_COST * words + HIT_COST * hits) > layout.lanes();
    }

    /** Adds some of the group's probes, of so many queens, for whose rows the tables are filled. */
    void add(long[] probes, int from, int to, int queens) {
        for (int at = from; at < to; at += BATCH) {
            int count = Math.min(BATCH, to - at);
            int level = Math.min(1, levels);
            int listed = loops.probe(probes, at, at + count, queens, level == 1, scratch, slots);
            if (level == 0) {
                probesSeen = probesSeen * MEMORY + count;
                probesHitting = probesHitting * MEMORY + listed;
            }
            while (listed > 0
                    && level < LEVELS
                    && (level < levels || isWorthCounting(level, (float) listed * probesLeft / count))) {
                listed = loops.count(scratch, layout.countersAt(level++), slots, listed);
                levels = Math.max(levels, level);
            }
            if (listed > 0) {
                visit(listed, level);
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
        int stride = Cells.safeAdditions(2 * level);
        int firstCell = Cells.startOf(firstRow);
        for (int from = 0; from < lanes; from += stride) {
            int to = Math.min(lanes, from + stride);
            boolean isFull = false;
            for (int part = 0; part * words < GROUP / Long.BYTES; part++) {
                isFull |= loops.addRows(
                        scratch, counters, part, from, to, 2 * level, keys, block, cells.bytes, firstCell);
            }
            for (int lane = from; isFull && lane < to; lane++) {
                cells.spillIfFull(firstRow + keys[block + lane]);
            }
        }
        Arrays.fill(scratch, counters, layout.countersAt(level + 1), 0);
    }

    private void visit(int listed, int level) {
        int hits = 0;
        for (int left = keepWords(listed); left > 0; left = addLowestLanes(left, 1 << (2 * level))) {
            hits += left;
        }
        if (level == 0) {
            planesVisited = planesVisited * MEMORY + listed;
            hitsVisited = hitsVisited * MEMORY + hits;
        }
    }

    /** Picks out the listed words that have a hit, each with its place in the list. */
    private int keepWords(int listed) {
        int hits = layout.hitsAt();
        int kept = 0;
        for (int i = 0; i < listed * words; i++) {
            long hit = scratch[hits + i];
            hitWords[kept] = hit;
            hitPlaces[kept] = i;
            kept += ScalarLoops.isAny(hit);
        }
        return kept;
    }

    /** Takes one lane from every word and keeps the words that have more, so there is no branch to mispredict. */
    private int addLowestLanes(int count, int weight) {
        int wordBits = Integer.numberOfTrailingZeros(words);
        byte[] bytes = cells.bytes;
        int kept = 0;
        for (int i = 0; i != count; i++) {
            long hit = hitWords[i];
            int place = hitPlaces[i];
            int row = firstRow + keys[block + (Long.numberOfTrailingZeros(hit) << wordBits) + (place & (words - 1))];
            int cell = Cells.startOf(row) + Probe.keyOf(slots[place >>> wordBits]);
            bytes[cell] = (byte) (bytes[cell] + weight);
            if (bytes[cell] < 0) {
                cells.spill(row);
            }
            hit &= hit - 1;
            hitWords[kept] = hit;
            hitPlaces[kept] = place;
            kept += ScalarLoops.isAny(hit);
        }
        return kept;
    }
}
