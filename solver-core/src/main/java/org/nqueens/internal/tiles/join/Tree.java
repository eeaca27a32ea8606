package org.nqueens.internal.tiles.join;

import org.jspecify.annotations.Nullable;

/**
 * A lattice's placements in blocks, which are the leaves of a tree. All placements on the {@code with} side of a node
 * have its line, so a probe that has it too skips them. Once built it never changes, and is shared between threads.
 *
 * @param keyCount how many keys its lattice has
 * @param mostAlike the most lanes of one block that have the same key
 * @param planes for each block and each of 64 lines, the lanes that leave the line free
 * @param keys the key of each lane
 */
@SuppressWarnings("ArrayRecordComponent") // Trees are never compared.
public record Tree(@Nullable Node root, int placements, int keyCount, int mostAlike, long[] planes, char[] keys) {
    /**
     * Splits a stretch of blocks at {@code middle}. The rest may hold anything, which is how all blocks come out
     * full. A side without a node has no line worth testing.
     */
    static final class Node {
        final int line;
        final int middle;

        @Nullable
        Node with;

        @Nullable
        Node rest;

        Node(int line, int middle) {
            this.line = line;
            this.middle = middle;
        }
    }

    /** With a byte a placement for the nodes, which is enough for blocks of 64. */
    public static long bytesOf(long placements) {
        return 400 + placements * (Long.BYTES + Character.BYTES + 1);
    }
}
