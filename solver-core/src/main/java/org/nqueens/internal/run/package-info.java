/** Runs the units of any plan, and adds them up. It knows no engine. */
@NullMarked
package org.nqueens.internal.run;

import org.jspecify.annotations.NullMarked;
