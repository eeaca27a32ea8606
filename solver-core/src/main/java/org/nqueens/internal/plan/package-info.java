/** Where engines and the runner meet: a plan cuts a count into units, and a kernel counts one. */
@NullMarked
package org.nqueens.internal.plan;

import org.jspecify.annotations.NullMarked;
