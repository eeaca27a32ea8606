/** The registry of plans, and the choice of kernels for one of them on a JVM. */
@NullMarked
package org.nqueens.internal.engine;

import org.jspecify.annotations.NullMarked;
