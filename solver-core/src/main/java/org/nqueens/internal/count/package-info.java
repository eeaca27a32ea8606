/** One whole count: picks the engine and kernel, runs the plans and checks the answer. */
@NullMarked
package org.nqueens.internal.count;

import org.jspecify.annotations.NullMarked;
