/** The join, which counts for each key the pairs of placements that share no line. */
@NullMarked
package org.nqueens.internal.tiles.join;

import org.jspecify.annotations.NullMarked;
