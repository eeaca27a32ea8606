package org.nqueens.internal.tiles.join;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.nqueens.internal.plan.Meter;
import org.nqueens.internal.plan.Tasks;

/**
 * Sorts a stretch of placements into a tree, by splitting again and again on the line that rules out the most pairs. It
 * serves one task, and tasks work on separate stretches.
 */
final class Splitter {
    /** The two sides of a longer stretch are tasks of their own. */
    static final int TASK_PLACEMENTS = 1 << 16;

    /** A byte can count so many. */
    private static final int SAMPLES = 255;

    private static final long LOW_BITS = 0x0101010101010101L;

    /** How many rounds of a tight loop one of {@link #moveToFront} counts as, for polling. */
    private static final long ROUND_WEIGHT = 64;

    /**
     * What all tasks share.
     *
     * @param popularity how often probes have each line
     * @param lines those of each placement, which become the tree's planes in place
     */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    record Work(
            Loops loops,
            Tasks tasks,
            int[] popularity,
            long[] lines,
            char[] keys,
            int keyCount,
            AtomicInteger mostAlike) {}

    private final List<CompletableFuture<Void>> forked = new ArrayList<>();
    private final Work work;
    private final Meter meter;
    private final int lanes;
    private final long[] lines;
    private final char[] keys;
    private final int[] lacking = new int[1024];
    private final int[] having = new int[1024];
    private final long[] tallies = new long[Byte.SIZE];

    /** Each key counts up from the start of the block, so that none has to be cleared. */
    private final int[] seen;

    private Splitter(Work work, Meter meter) {
        this.work = work;
        this.meter = meter;
        this.lanes = work.loops.layout().lanes();
        this.lines = work.lines;
        this.keys = work.keys;
        this.seen = new int[work.keyCount];
    }

    /** Starts on this thread. The result is null if no line is worth testing. */
    static CompletableFuture<Tree.@Nullable Node> split(Work work, int from, int to, long splittable, Meter meter) {
        Splitter splitter = new Splitter(work, meter);
        Tree.Node top = splitter.split(from, to, splittable);
        return Tasks.allOf(splitter.forked).thenApply(done -> top);
    }

    private Tree.@Nullable Node split(int from, int to, long splittable) {
        int line = to - from > lanes ? bestLine(from, to, splittable) : -1;
        int middle = from + (line < 0 ? 0 : moveToFront(from, to, line) & -lanes);
        if (middle == from) {
            for (int block = from; block < to; block += lanes) {
                makeLeaf(block, Math.min(to, block + lanes));
            }
            return null;
        }
        Tree.Node node = new Tree.Node(line, middle);
        long others = splittable ^ 1L << line;
        if (to - from > TASK_PLACEMENTS) {
            forked.add(work.tasks
                    .forkMore(own -> split(work, middle, to, splittable, own))
                    .thenAccept(rest -> node.rest = rest));
            forked.add(work.tasks
                    .forkMore(own -> split(work, from, middle, others, own))
                    .thenAccept(with -> node.with = with));
        } else {
            node.with = split(from, middle, others);
            node.rest = split(middle, to, splittable);
        }
        return node;
    }

    private void makeLeaf(int block, int end) {
        meter.pollAt(block / 8);
        int most = 0;
        for (int i = block; i < end; i++) {
            seen[keys[i]] = Math.max(block, seen[keys[i]]) + 1;
            most = Math.max(most, seen[keys[i]] - block);
        }
        if (most > work.mostAlike.get()) {
            work.mostAlike.accumulateAndGet(most, Math::max);
        }
        for (int i = block; i < block + lanes; i++) {
            lines[i] = ~lines[i];
        }
        work.loops.transpose(lines, block);
    }

    private int bestLine(int from, int to, long splittable) {
        // A line that barely fills a block in the sample may well not fill one at all.
        long enough = lanes * 9L / 8 * sample(lines, from, to, tallies);
        int best = -1;
        long mostPairs = 0;
        for (int line = Long.numberOfTrailingZeros(splittable); line < Long.SIZE; line++) {
            long having = (long) uses(line, tallies) * (to - from);
            long pairs = (having < enough ? having / 8 : having) * work.popularity[line] * ((splittable >>> line) & 1);
            if (pairs > mostPairs) {
                mostPairs = pairs;
                best = line;
            }
        }
        return best;
    }

    /** Counts the lines of evenly spaced placements, eight lines to a long, and returns how many it took. */
    static int sample(long[] lines, int from, int to, long[] tallies) {
        int step = ((to - from) / SAMPLES + 1) | 1;
        for (int shift = 0; shift < Byte.SIZE; shift += 4) {
            long a = 0;
            long b = 0;
            long c = 0;
            long d = 0;
            for (int i = from; i < to; i += step) {
                long placement = lines[i] >>> shift;
                a += placement & LOW_BITS;
                b += (placement >>> 1) & LOW_BITS;
                c += (placement >>> 2) & LOW_BITS;
                d += (placement >>> 3) & LOW_BITS;
            }
            tallies[shift] = a;
            tallies[shift + 1] = b;
            tallies[shift + 2] = c;
            tallies[shift + 3] = d;
        }
        return (to - from + step - 1) / step;
    }

    static int uses(int line, long[] tallies) {
        return (int) (tallies[line % Byte.SIZE] >>> (line & -Byte.SIZE)) & 0xFF;
    }

    /**
     * Returns how many placements have the line. It finds misplaced ones from both ends before it swaps them, so that no
     * branch or swap waits for another (Edelkamp and Weiss, BlockQuicksort).
     */
    private int moveToFront(int from, int to, int line) {
        int front = from;
        int back = to;
        int lacks = 0;
        int filled = 0;
        int has = 0;
        for (int round = 0; front < back; round++) {
            meter.pollAt(round * ROUND_WEIGHT);
            int length = Math.min(lacking.length, (back - front) / 2 + 1);
            if (filled == lacks) {
                lacks = find(front, front + length, line, -1, lacking);
                front += length;
                filled = 0;
            } else {
                has = find(back - length, back, line, 0, having);
                back -= length;
            }
            int pairs = Math.min(lacks - filled, has);
            has -= pairs;
            swapAll(filled, has, pairs);
            filled += pairs;
        }
        // Those that found no partner go to the boundary, the nearest first.
        while (lacks > filled) {
            swap(lacking[--lacks], --front);
        }
        for (int i = 0; i < has; i++) {
            swap(having[i], front++);
        }
        return front - from;
    }

    /** Lists the placements that have the line, once flipped. */
    private int find(int from, int to, int line, long flip, int[] places) {
        long bit = 1L << line;
        int count = 0;
        for (int i = from; i < to; i++) {
            places[count] = i;
            count += Long.bitCount((lines[i] ^ flip) & bit);
        }
        return count;
    }

    private void swapAll(int firstLacking, int firstHaving, int pairs) {
        for (int i = 0; i < pairs; i++) {
            swap(lacking[firstLacking + i], having[firstHaving + i]);
        }
    }

    private void swap(int one, int other) {
        long placement = lines[one];
        char key = keys[one];
        lines[one] = lines[other];
        keys[one] = keys[other];
        lines[other] = placement;
        keys[other] = key;
    }
}
