package org.nqueens.internal.tiles.join;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import org.jspecify.annotations.Nullable;
import org.nqueens.internal.plan.Meter;
import org.nqueens.internal.tiles.lattice.Coding;
import org.nqueens.internal.tiles.lattice.Frame;
import org.nqueens.internal.tiles.lattice.Lattice;
import org.nqueens.internal.tiles.lattice.Placements;
import org.nqueens.internal.tiles.lattice.Placer;

/** Builds trees, by splitting again and again on the line that rules out the most pairs. It serves one thread. */
public final class TreeBuilder {
    /** A key's number is a char, and the rows of cells for one group should stay in the cache. */
    public static final int MOST_KEYS = 1 << 14;

    /** A byte can count so many. */
    private static final int SAMPLES = 255;

    private static final int SAMPLED_KEYS = 24;
    private static final long LOW_BITS = 0x0101010101010101L;

    /** How many steps of a tight loop one of {@link #moveToFront} counts as, for polling. */
    private static final long STEP_WEIGHT = 64;

    private final Loops loops;
    private final int lanes;
    private final int mostPlacements;
    private final Placer placer;
    private final Placer probePlacer;
    private final Placements found;
    private char[] keys = new char[0];
    private final int[] lacking = new int[1024];
    private final int[] having = new int[1024];
    private final long[] tallies = new long[Byte.SIZE];

    /** How often probes have each line. */
    private final int[] popularity = new int[Long.SIZE];

    public TreeBuilder(Loops loops, int side, int mostPlacements) {
        this.mostPlacements = mostPlacements;
        this.loops = loops;
        this.found = new Placements(mostPlacements);
        this.lanes = loops.layout().lanes();
        this.placer = new Placer(Frame.ofTree(side), Coding.LINES);
        this.probePlacer = new Placer(Frame.ofProbes(side), Coding.LINES);
    }

    /**
     * Builds a tree from as many of the first keys as fit. It suits these probes, and serves any of as many queens. One
     * that fills over a quarter of the room is not copied, and so lasts only until the next is built.
     */
    public Tree build(Lattice lattice, Lattice probes, Meter meter) {
        findPopularity(probes, Math.min(SAMPLED_KEYS, 1 + lattice.keys() / 64), meter);
        found.count = 0;
        int key = 0;
        for (int largest = 0; key < lattice.keys() && found.count + largest < mostPlacements; key++) {
            int first = found.count;
            placer.add(lattice, key, 0, found, meter);
            if (keys.length < found.count) {
                keys = Arrays.copyOf(keys, found.codes.length);
            }
            Arrays.fill(keys, first, found.count, (char) key);
            largest = Math.max(largest, found.count - first);
        }
        int count = found.count;
        Tree.Node root = split(0, count, Probe.linesKept(probes.queens()), meter);
        int padded = (count + lanes - 1) & -lanes;
        found.makeRoom(padded - count);
        Arrays.fill(found.codes, count, padded, -1);
        boolean isLent = count > mostPlacements / 4;
        long[] planes = isLent ? found.codes : Arrays.copyOf(found.codes, padded);
        for (int block = 0; block < count; block += lanes) {
            meter.pollAt(block / 8);
            slice(planes, block);
        }
        char[] laneKeys = isLent ? keys : Arrays.copyOf(keys, count);
        return new Tree(root, count, key, mostAlike(count, key, meter), isLent, planes, laneKeys);
    }

    private int mostAlike(int count, int keyCount, Meter meter) {
        // Each key counts up from the start of the block, so that none has to be cleared.
        int[] seen = new int[keyCount];
        int most = 0;
        for (int block = 0; block < count; block += lanes) {
            meter.pollAt(block / 8);
            for (int i = block, end = Math.min(count, block + lanes); i < end; i++) {
                seen[keys[i]] = Math.max(block, seen[keys[i]]) + 1;
                most = Math.max(most, seen[keys[i]] - block);
            }
        }
        return most;
    }

    /** Shapes lie against an edge, so the probes' lines are not like the tree's own. */
    private void findPopularity(Lattice probes, int keys, Meter meter) {
        Arrays.fill(popularity, 1);
        for (int i = 0; i < keys; i++) {
            found.count = 0;
            // Steps of the golden ratio favour no rows and no columns.
            probePlacer.add(probes, (int) ((i + 1) * 0.618034 % 1 * probes.keys()), 0, found, meter);
            sample(0, found.count);
            for (int line = 0; line < Long.SIZE; line++) {
                popularity[line] += uses(line);
            }
        }
    }

    private void slice(long[] planes, int block) {
        for (int i = block; i < block + lanes; i++) {
            planes[i] = ~planes[i];
        }
        loops.transpose(planes, block);
    }

    /** Recurs only on the side that has the line, so it goes no deeper than a placement has lines. */
    private Tree.@Nullable Node split(int from, int to, long splittable, Meter meter) {
        Deque<Tree.Node> chain = new ArrayDeque<>();
        for (int start = from; to - start > lanes; ) {
            int line = bestLine(start, to, splittable);
            int having = line < 0 ? 0 : moveToFront(start, to, line, meter) & -lanes;
            if (having == 0) {
                break;
            }
            long bit = 1L << line;
            chain.push(
                    new Tree.Node(line, start + having, split(start, start + having, splittable ^ bit, meter), null));
            start += having;
        }
        Tree.Node rest = null;
        for (Tree.Node node : chain) {
            rest = new Tree.Node(node.line(), node.middle(), node.with(), rest);
        }
        return rest;
    }

    private int bestLine(int from, int to, long splittable) {
        // A line that barely fills a block in the sample may well not fill one at all.
        long enough = lanes * 9L / 8 * sample(from, to);
        int best = -1;
        long mostPairs = 0;
        for (int line = Long.numberOfTrailingZeros(splittable); line < Long.SIZE; line++) {
            long having = (long) uses(line) * (to - from);
            long pairs = (having < enough ? having / 8 : having) * popularity[line] * ((splittable >>> line) & 1);
            if (pairs > mostPairs) {
                mostPairs = pairs;
                best = line;
            }
        }
        return best;
    }

    /** Counts the lines of evenly spaced placements, eight lines to a long, and returns how many it took. */
    private int sample(int from, int to) {
        long[] lines = found.codes;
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

    private int uses(int line) {
        return (int) (tallies[line % Byte.SIZE] >>> (line & -Byte.SIZE)) & 0xFF;
    }

    /**
     * Returns how many placements have the line. It finds misplaced ones from both ends before it swaps them, so that no
     * branch or swap waits for another (Edelkamp and Weiss, BlockQuicksort).
     */
    private int moveToFront(int from, int to, int line, Meter meter) {
        int front = from;
        int back = to;
        int lacks = 0;
        int filled = 0;
        int has = 0;
        for (int step = 0; front < back; step++) {
            meter.pollAt(step * STEP_WEIGHT);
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
        long[] lines = found.codes;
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
        long[] lines = found.codes;
        long placement = lines[one];
        char key = keys[one];
        lines[one] = lines[other];
        keys[one] = keys[other];
        lines[other] = placement;
        keys[other] = key;
    }
}
