/** Spreads the units of any plan over a ForkJoin pool and adds them up. */
@NullMarked
package org.nqueens.internal.run;

import org.jspecify.annotations.NullMarked;
