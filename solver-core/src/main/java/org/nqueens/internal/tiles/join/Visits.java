package org.nqueens.internal.tiles.join;

import static org.nqueens.internal.tiles.join.Layout.GROUP;
import static org.nqueens.internal.tiles.join.Layout.LISTED;

/**
 * Adds listed hits to their cells one by one. The planes of many blocks wait in the list and go together, as long and
 * tight loops overlap their cache misses.
 *
 * <p>Each plane has a <em>label</em>. From the lowest bit up, that is its slot, the row of cells for the tree's first
 * key, two bits for its level, and in the upper half its block.
 */
final class Visits {
    private static final int LEVEL_SHIFT = Integer.bitCount(Cells.INDEX);
    private static final int[] WEIGHTS = {1, 4, 16, 64};

    /** What a label gains with each level. */
    static final long LEVEL = 1L << LEVEL_SHIFT;

    final long[] labels = new long[LISTED];

    private final int words;
    private final int firstHit;
    private final long[] scratch;

    /** Each word that has hits left, and then its label, with its key for the slot and its first lane for the block. */
    private final long[] hitWords;

    /** For a hit of each word: its level, row and key, as in a label. */
    private final int[] targets;

    Visits(Layout layout, long[] scratch) {
        this.words = layout.words();
        this.firstHit = layout.hitsAt();
        this.scratch = scratch;
        this.hitWords = new long[2 * LISTED * words];
        this.targets = new int[LISTED * words];
    }

    /** For slot 0. */
    static long label(int block, int level, int firstRow) {
        return (long) block << Integer.SIZE | level * LEVEL | (long) firstRow * GROUP;
    }

    /** Visits so many planes of the list, whose lanes have these keys, and returns how many hits they had. */
    int visit(int listed, char[] keys, Cells cells) {
        for (int i = 0; i < listed; i++) {
            labels[i] = (labels[i] & -GROUP) | Probe.keyOf(Probe.slot(labels[i]));
        }
        int left = 0;
        for (int word = 0; word < words; word++) {
            left = keepWords(listed, word, left);
        }
        int hits = 0;
        while (left > 0) {
            int taken = left / 2;
            left = takeLowestLanes(taken, keys);
            for (int at = addUntilFull(cells.bytes, 0, taken);
                    at < taken;
                    at = addUntilFull(cells.bytes, at + 1, taken)) {
                cells.spill((targets[at] & Cells.INDEX) / GROUP);
            }
            hits += taken;
        }
        return hits;
    }

    /** Picks out one word of each plane, if it has a hit. */
    private int keepWords(int listed, int word, int keptBefore) {
        int kept = keptBefore;
        for (int i = 0, at = firstHit + word; i != listed; i++, at += words) {
            long hit = scratch[at];
            hitWords[kept + 1] = labels[i] + ((long) word << Integer.SIZE);
            hitWords[kept] = hit;
            kept += 2 * Layout.isAny(hit);
        }
        return kept;
    }

    /** Takes one lane from every word and keeps the words that have more, so there is no branch to mispredict. */
    private int takeLowestLanes(int count, char[] keys) {
        int kept = 0;
        for (int i = 0; i != count; i++) {
            long hit = hitWords[2 * i];
            long label = hitWords[2 * i + 1];
            int lane = (int) (label >>> Integer.SIZE) + Long.numberOfTrailingZeros(hit) * words;
            targets[i] = (int) label + keys[lane] * GROUP;
            hit &= hit - 1;
            hitWords[kept] = hit;
            hitWords[kept + 1] = label;
            kept += 2 * Layout.isAny(hit);
        }
        return kept;
    }

    /** Returns the target whose cell has reached 128, or {@code to}. A call in the loop would slow it. */
    private int addUntilFull(byte[] bytes, int from, int to) {
        for (int i = from; i < to; i++) {
            int cell = Cells.startOf(0) + (targets[i] & Cells.INDEX);
            bytes[cell] = (byte) (bytes[cell] + WEIGHTS[targets[i] >>> LEVEL_SHIFT]);
            if (bytes[cell] < 0) {
                return i;
            }
        }
        return to;
    }
}
