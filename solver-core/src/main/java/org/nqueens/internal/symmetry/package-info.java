/** Rotationally symmetric solutions. */
@NullMarked
package org.nqueens.internal.symmetry;

import org.jspecify.annotations.NullMarked;
