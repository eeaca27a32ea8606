package org.nqueens.bench.gate;

import org.nqueens.model.Engine;

/** What both sides of a check are timed on. A round has an even number of pairs, so that each side goes first equally often. */
enum TimedCount {
    BACKTRACK("backtrack 15", Engine.BACKTRACK, 15, "one", 8),
    TILES("tiles 16", Engine.TILES, 16, "one", 8),
    ALL_THREADS("tiles 18, all threads", Engine.TILES, 18, "all", 4),
    /** Only a large board has large trees, and rows that miss the caches. */
    PIECE("tiles 22, a piece", Engine.TILES, 22, "piece", 2);

    final String title;
    final int n;

    /** As {@link Probe} reads it. */
    final String request;

    final int pairs;

    TimedCount(String title, Engine engine, int n, String part, int pairs) {
        this.title = title;
        this.n = n;
        this.request = engine + " " + n + " " + part;
        this.pairs = pairs;
    }
}
