/** Clocks and durations, for every layer. */
@NullMarked
package org.nqueens.internal.time;

import org.jspecify.annotations.NullMarked;
