package org.nqueens.internal.tiles.join;

/**
 * Where the join keeps its bits, for one width.
 *
 * <p>A <em>block</em> is as many placements as a vector has bits, and each has a <em>lane</em> in it. A <em>plane</em>
 * is one bit for each lane: lane {@code j * words + w} is bit j of its word w. The scratch array holds the planes of a
 * block's lines, then the tables, the counters, the results of the last 64 probes, and the list of hits.
 *
 * @param words the longs in a plane
 */
public record Layout(int words) {
    /** The keys of the probes are counted in groups of this many, whose cells fill one cache line. */
    public static final int GROUP = 64;

    /** The most keys of probes in one run. */
    public static final int RUN_KEYS = 16 * GROUP;

    /** Each level of counters has two bits, and four times the weight of the one before. */
    static final int LEVELS = 3;

    /** The most probes that are tested at once. */
    static final int BATCH = 256;

    /** The most planes in the list of hits. */
    static final int LISTED = BATCH + BATCH / 2;

    /** The row of a queen that only pads a probe. It is in column 0, and clashes only with lanes that pad a tree. */
    static final int NO_ROW = Integer.SIZE;

    /** The planes of a square's two lines are this plus its column less its row, and the next plus both. */
    static final int DIAGONALS = NO_ROW;

    static final int ANTI_DIAGONALS = DIAGONALS + Probe.COLUMNS;

    /** The lines of every frame lie within 64 planes from here. */
    static final int FIRST_PLACE = DIAGONALS - Probe.COLUMNS;

    /** An array that starts a page has its data 16 bytes in, so the next cache line is this many bytes further. */
    static final int PADDING_BYTES = 48;

    /** Small boards leave the last columns of every table unused. This keeps them from idling the same cache sets. */
    private static final int SKEW = 5;

    /** 1 or 0, without a branch to mispredict. */
    static int isAny(long lanes) {
        return (int) ((lanes | -lanes) >>> 63);
    }

    public int lanes() {
        return words * Long.SIZE;
    }

    int linesAt() {
        return PADDING_BYTES / Long.BYTES;
    }

    int tableAt(int table) {
        return linesAt() + (ANTI_DIAGONALS + NO_ROW + 2 + table * (Probe.COLUMNS * Probe.COLUMNS + SKEW)) * words;
    }

    int countersAt(int level) {
        return tableAt(Probe.MOST_QUEENS / 2) + level * 2 * GROUP * words;
    }

    int resultsAt() {
        return countersAt(LEVELS);
    }

    int hitsAt() {
        return resultsAt() + Long.SIZE * words;
    }

    int scratchLength() {
        return hitsAt() + LISTED * words;
    }
}
