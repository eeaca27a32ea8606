package org.nqueens.model;

/**
 * Gathers one worker's solutions into batches, on that worker's thread. It can format or reduce them there, in parallel
 * and without an object for each.
 *
 * @param <B> a batch
 */
public interface SolutionBatcher<B> {
    /** About the most memory that a batch should take, as a few dozen may wait for each worker. */
    int BATCH_BYTES = 1 << 16;

    /** Takes a solution's columns, which it must neither keep nor change, and returns whether the batch is now full. */
    boolean add(int[] columns);

    /** Hands over the batch, which is not empty, and starts a new one. */
    B take();
}
