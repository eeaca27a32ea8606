package org.nqueens.internal.tiles;

import java.lang.invoke.MethodHandles;
import org.nqueens.internal.plan.Resources;
import org.nqueens.internal.simd.WidthCopies;
import org.nqueens.model.KernelKind;

/**
 * The inner loops of the joins. They have no state, and work on blocks of lanes: one word of 64 in scalar code, or
 * as many words as a vector holds. Their arrays of longs hold whole blocks.
 */
record Loops(int words, DenseLoops dense, SparseLoops sparse, BulkLoops bulk) {
    private static final WidthCopies<DenseLoops> DENSE =
            new WidthCopies<>(MethodHandles.lookup(), DenseLoops.class, "VectorDenseLoops");
    private static final WidthCopies<SparseLoops> SPARSE =
            new WidthCopies<>(MethodHandles.lookup(), SparseLoops.class, "VectorSparseLoops");
    private static final WidthCopies<BulkLoops> BULK =
            new WidthCopies<>(MethodHandles.lookup(), BulkLoops.class, "VectorBulkLoops");

    static Loops of(int vectorBits) {
        return vectorBits == Resources.SCALAR
                ? new Loops(1, new ScalarDenseLoops(), new ScalarSparseLoops(), new ScalarBulkLoops())
                : new Loops(vectorBits / Long.SIZE, DENSE.at(vectorBits), SPARSE.at(vectorBits), BULK.at(vectorBits));
    }

    KernelKind kind() {
        return words == 1 ? KernelKind.SCALAR : KernelKind.VECTOR;
    }

    LineTables.Layout layout(Diagonals diagonals) {
        return new LineTables.Layout(diagonals.count(), words);
    }
}
