/** Decides whether vector code is worth running, and loads it. */
@NullMarked
package org.nqueens.internal.simd;

import org.jspecify.annotations.NullMarked;
