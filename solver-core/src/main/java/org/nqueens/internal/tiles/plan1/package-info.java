/**
 * FROZEN: the plan {@code tiles/1}. Users' ledgers hold its units by number, so no change here may alter which keys a
 * unit has, their weights or its cost.
 *
 * <p>A <em>tile</em> is all the keys with one size and one sum of indices in each set. The eight symmetries map tiles to
 * tiles, so one tile of each orbit is counted and weighed. A bound on each set's <em>spread</em>, the sum of its squared
 * indices, rules out the most lopsided. A tile's <em>position</em> is its number, and a <em>section</em> is the tiles of one
 * size. A unit is some neighbouring small tiles, or a <em>part</em> of a large one's <em>grid</em>.
 */
@NullMarked
package org.nqueens.internal.tiles.plan1;

import org.jspecify.annotations.NullMarked;
