package org.nqueens.internal.tiles.join;

/**
 * Where the join keeps its bits, for one width.
 *
 * <p>A <em>block</em> is as many placements as a vector has bits, and each has a <em>lane</em> in it. A <em>plane</em>
 * is one bit for each lane: lane {@code j * words + w} is bit j of its word w. The scratch array holds the planes of two
 * rows of squares, then the tables, the counters, the results of the last 64 probes, and the list of hits.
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

    /** The most probes that are tested at once, and so the most hits that are listed. */
    static final int BATCH = 256;

    /** An array that starts a page has its data 16 bytes in, so the next cache line is this many bytes further. */
    static final int PADDING_BYTES = 48;

    /** Small boards leave the last columns of every table unused. This keeps them from idling the same cache sets. */
    private static final int SKEW = 5;

    public int lanes() {
        return words * Long.SIZE;
    }

    int squaresAt(int row) {
        return PADDING_BYTES / Long.BYTES + row * Probe.COLUMNS * words;
    }

    int tableAt(int table) {
        return squaresAt(2) + table * (Probe.COLUMNS * Probe.COLUMNS + SKEW) * words;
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
        return hitsAt() + BATCH * words;
    }
}
