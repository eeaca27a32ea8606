package org.nqueens.internal.tiles.join;

import org.jspecify.annotations.Nullable;

/**
 * A lattice's placements in blocks, which are the leaves of a tree. All placements on the {@code with} side of a node
 * have its line, so a probe that has it too skips them. Immutable, and shared between threads, unless it is so large
 * that its builder only lends it its own arrays.
 *
 * @param keyCount how many of the lattice's first keys it holds
 * @param mostAlike the most lanes of one block that have the same key
 * @param planes for each block and each of 64 lines, the lanes that leave the line free
 * @param keys the key of each lane
 */
@SuppressWarnings("ArrayRecordComponent") // Trees are never compared.
public record Tree(
        @Nullable Node root, int placements, int keyCount, int mostAlike, boolean isLent, long[] planes, char[] keys)
        implements Cacheable {
    /**
     * Splits a stretch of blocks at {@code middle}. The rest may hold anything, which is how all blocks come out
     * full. A side without a node has no line worth testing.
     */
    public record Node(
            int line,
            int middle,
            @Nullable Node with,
            @Nullable Node rest) {}

    /** With a byte a placement for the nodes, which is enough for blocks of 64. */
    @Override
    public long bytes() {
        return isLent ? Long.MAX_VALUE : 400 + (long) planes.length * (Long.BYTES + Character.BYTES + 1);
    }
}
