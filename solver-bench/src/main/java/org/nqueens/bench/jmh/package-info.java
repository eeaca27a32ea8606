/** JMH benchmarks of the kernels. Each checks its answer, so that a wrong kernel cannot pass as a fast one. */
@NullMarked
package org.nqueens.bench.jmh;

import org.jspecify.annotations.NullMarked;
