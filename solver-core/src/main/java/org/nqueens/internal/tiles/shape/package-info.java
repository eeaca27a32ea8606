/** Shapes, which let a colour be counted once for all its translates and mirror images. */
@NullMarked
package org.nqueens.internal.tiles.shape;

import org.jspecify.annotations.NullMarked;
