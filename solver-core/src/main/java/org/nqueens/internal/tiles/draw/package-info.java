/** Finds the solutions that a sample has drawn, from the counts of their keys. */
@NullMarked
package org.nqueens.internal.tiles.draw;

import org.jspecify.annotations.NullMarked;
