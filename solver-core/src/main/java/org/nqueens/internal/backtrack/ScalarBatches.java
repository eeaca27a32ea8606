package org.nqueens.internal.backtrack;

import org.nqueens.model.KernelKind;

/** The batch steps in plain Java, one state at a time, which serves any JVM. */
final class ScalarBatches implements Batches {
    @Override
    public KernelKind kind() {
        return KernelKind.SCALAR;
    }

    @Override
    public void place(int[] parents, int from, int to, int[] children) {
        for (int i = from; i < to; i++) {
            int queen = Integer.lowestOneBit(parents[TODO + i]);
            parents[TODO + i] ^= queen;
            children[FREE + i - from] = parents[FREE + i] ^ queen;
            children[LEFT + i - from] = (parents[LEFT + i] | queen) << 1;
            children[RIGHT + i - from] = (parents[RIGHT + i] | queen) >>> 1;
        }
    }

    @Override
    public void lookAhead(int[] children, int count, int[] allowed, int rows) {
        for (int i = 0; i < count; i++) {
            int free = children[FREE + i];
            int left = children[LEFT + i];
            int right = children[RIGHT + i];
            int todo = free & allowed[rows] & ~(left | right);
            int reachable = 0;
            int noRowIsFull = -1;
            for (int later = rows - 1; later > 0; later--) {
                left <<= 1;
                right >>>= 1;
                int open = free & allowed[later] & ~(left | right);
                reachable |= open;
                noRowIsFull &= open | -open;
            }
            int urgent = free ^ reachable;
            int tries = todo & (urgent | ~allIfAny(urgent));
            children[TODO + i] = tries & (noRowIsFull >> 31) & ~allIfAny(urgent & (urgent - 1));
        }
    }

    @Override
    public int pack(int[] source, int from, int to, int[] target, int at) {
        int end = at;
        for (int i = from; i < to; i++) {
            // Always store, then advance by 0 or 1: a branch here would be mispredicted half of the time.
            int todo = source[TODO + i];
            target[FREE + end] = source[FREE + i];
            target[LEFT + end] = source[LEFT + i];
            target[RIGHT + end] = source[RIGHT + i];
            target[TODO + end] = todo;
            end -= allIfAny(todo);
        }
        return end;
    }

    private static int allIfAny(int bits) {
        return (bits | -bits) >> 31;
    }
}
