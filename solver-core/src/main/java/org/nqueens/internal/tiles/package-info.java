/**
 * The tiles engine, which multiplies the placements on black squares by those on white ones instead of visiting
 * solutions. A plan cuts the keys into pieces, and this package counts a piece by joins. docs/algorithm.md defines the
 * words.
 *
 * <p>Code that runs for each piece uses loops, as streams would slow the small ones.
 */
@NullMarked
package org.nqueens.internal.tiles;

import org.jspecify.annotations.NullMarked;
