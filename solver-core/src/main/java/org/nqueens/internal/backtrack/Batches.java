package org.nqueens.internal.backtrack;

import org.nqueens.internal.plan.Resources;
import org.nqueens.internal.simd.Simd;
import org.nqueens.model.KernelKind;

/**
 * The three branch-free steps that advance a batch of search states by one queen.
 *
 * <p>A state is four masks: the free columns, the squares of its row that each diagonal direction attacks, and the
 * squares of that row still to try. A buffer holds each mask in a field of its own, at the offsets below. Steps work
 * in whole vectors, so they read and write up to one vector past the end of a range.
 */
interface Batches {
    int MAX_BATCH = 512;
    int MAX_LANES = 8;

    /** A row holds under half a batch when a whole one arrives. The rest is slack, and spreads fields in the cache. */
    int FIELD = MAX_BATCH * 3 / 2 + 2 * MAX_LANES;

    int FREE = 0;
    int LEFT = FIELD;
    int RIGHT = 2 * FIELD;
    int TODO = 3 * FIELD;
    int BUFFER = 4 * FIELD;

    /** Takes one square to try from each parent, and writes the child with a queen on it, from index 0. */
    void place(int[] parents, int from, int to, int[] children);

    /**
     * Sets each child's squares to try, which are none if a later row is full. A free column that no later row can
     * take must be filled now, and two cannot be. Looking at every row is cheap beside packing, and nearly halves
     * the states.
     *
     * @param allowed the allowed squares, indexed by the number of rows that remain
     * @param rows how many rows remain, the children's own included
     */
    void lookAhead(int[] children, int count, int[] allowed, int rows);

    /** Copies the states that have squares to try, and returns where they end. It may work in place. */
    int pack(int[] source, int from, int to, int[] target, int at);

    KernelKind kind();

    static Batches create(int vectorBits) {
        return vectorBits == Resources.SCALAR
                ? new ScalarBatches()
                : Simd.create(Batches.class, "VectorBatches$Of" + vectorBits);
    }
}
