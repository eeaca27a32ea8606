/** The placements of queens on one lattice. */
@NullMarked
package org.nqueens.internal.tiles.lattice;

import org.jspecify.annotations.NullMarked;
