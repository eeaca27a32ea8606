/** The library's entry point, {@link org.nqueens.NQueens}. */
@NullMarked
package org.nqueens;

import org.jspecify.annotations.NullMarked;
