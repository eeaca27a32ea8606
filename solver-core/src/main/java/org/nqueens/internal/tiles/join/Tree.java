package org.nqueens.internal.tiles.join;

import org.jspecify.annotations.Nullable;

/**
 * A lattice's placements in blocks, which are the leaves of a tree. All placements on the {@code with} side of a node
 * have its line, so a probe that has it too skips them. Immutable, and shared between
 * threads, unless it is so large that its builder only lends it its own arrays.
 */
public final class Tree implements Cacheable {
    /**
     * Splits a stretch of blocks at {@code middle}. The rest may hold anything, which is how all blocks come out
     * full. A side without a node has no line worth testing.
     */
    record Node(
            int line,
            int middle,
            @Nullable Node with,
            @Nullable Node rest) {}

    final @Nullable Node root;
    final int count;
    private final int keyCount;
    private final boolean isLent;

    /** For each block and each of 64 lines, the lanes that leave the line free. */
    final long[] planes;

    /** The key of each lane. */
    final char[] keys;

    Tree(@Nullable Node root, int count, int keyCount, boolean isLent, long[] planes, char[] keys) {
        this.root = root;
        this.count = count;
        this.keyCount = keyCount;
        this.isLent = isLent;
        this.planes = planes;
        this.keys = keys;
    }

    public int placements() {
        return count;
    }

    /** How many of the lattice's first keys it holds. */
    public int keyCount() {
        return keyCount;
    }

    /** With a byte a placement for the nodes, which is enough for blocks of 64. */
    @Override
    public long bytes() {
        return isLent ? Long.MAX_VALUE : 400 + (long) planes.length * (Long.BYTES + Character.BYTES + 1);
    }
}
