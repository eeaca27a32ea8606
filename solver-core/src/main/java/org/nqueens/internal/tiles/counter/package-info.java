/**
 * Counts the keys of pieces by joins, on all threads at once and within the heap.
 *
 * <p>A piece is halved into <em>parts</em> until the cells of each fit. A colour's shapes make up to four <em>quarters</em>, each
 * of which is one join. A quarter whose tree would not fit has several, and one tree with all the quarter's probes is a
 * <em>pairing</em>. A <em>filling</em> is a part whose pairings are under way.
 */
@NullMarked
package org.nqueens.internal.tiles.counter;

import org.jspecify.annotations.NullMarked;
