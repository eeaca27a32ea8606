/** Counts the keys of pieces by joins, on all threads at once and within the heap. */
@NullMarked
package org.nqueens.internal.tiles.counter;

import org.jspecify.annotations.NullMarked;
