/** Rotationally symmetric solutions, and the unique counts that follow from them. */
@NullMarked
package org.nqueens.internal.symmetry;

import org.jspecify.annotations.NullMarked;
