/** The backtrack engine: bitmask backtracking, pruned by all eight symmetries. */
@NullMarked
package org.nqueens.internal.backtrack;

import org.jspecify.annotations.NullMarked;
