/**
 * The tiles engine, which multiplies the placements on black squares by those on white ones instead of visiting
 * solutions. docs/algorithm.md explains keys, tiles, panels and joins.
 */
@NullMarked
package org.nqueens.internal.tiles;

import org.jspecify.annotations.NullMarked;
