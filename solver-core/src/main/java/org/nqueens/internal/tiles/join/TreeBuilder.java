package org.nqueens.internal.tiles.join;

import java.util.Arrays;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;
import org.nqueens.internal.plan.Meter;
import org.nqueens.internal.tiles.lattice.Coding;
import org.nqueens.internal.tiles.lattice.Frame;
import org.nqueens.internal.tiles.lattice.Lattice;
import org.nqueens.internal.tiles.lattice.Placements;
import org.nqueens.internal.tiles.lattice.Placer;

/**
 * Builds trees from as many of a lattice's first keys as fit. A tree suits the probes that it is built for, and serves
 * any of as many queens. A builder serves one thread.
 */
public final class TreeBuilder {
    /** A key's number is a char, and the rows of cells for one group should stay in the cache. */
    public static final int MOST_KEYS = 1 << 14;

    private static final int SAMPLED_KEYS = 24;

    private final Loops loops;
    private final int side;
    private final int mostPlacements;
    private final Placer probePlacer;
    final Steps.Tools tools;

    private @Nullable Draft spent;

    public TreeBuilder(Loops loops, int side, int mostPlacements) {
        this.loops = loops;
        this.side = side;
        this.mostPlacements = mostPlacements;
        this.tools = new Steps.Tools(
                new Placer(Frame.ofTree(side), Coding.LINES),
                new Placements(2 * Draft.placementsPerStep(mostPlacements)));
        this.probePlacer = new Placer(Frame.ofProbes(side), Coding.LINES);
    }

    /** Builds alone, in the builder's own arrays, so the tree lasts only until the next is built. */
    public Tree lend(Lattice lattice, Lattice probes, Meter meter) {
        return Objects.requireNonNull(build(lattice, probes, new Steps(), bytes -> false, meter));
    }

    /**
     * Builds with whoever takes the steps, and returns nothing if one of those spoils the tree.
     *
     * @param reserve is asked once for the bytes of the tree, which is only lent if it refuses
     */
    @Nullable
    Tree build(Lattice lattice, Lattice probes, Steps steps, LongPredicate reserve, Meter meter) {
        Draft draft = new Draft(lattice, side, steps, mostPlacements, spent);
        // If this thread is stopped, a helper may still write to the draft's arrays.
        spent = null;
        steps.add(draft::placeNextKeys);
        int[] popularity = popularity(probes, Math.min(SAMPLED_KEYS, 1 + lattice.keys() / 64), meter);
        Tree tree =
                steps.finish(tools, meter) ? split(draft, probes.queens(), popularity, steps, reserve, meter) : null;
        spent = draft;
        return tree;
    }

    private @Nullable Tree split(
            Draft draft, int probeQueens, int[] popularity, Steps steps, LongPredicate reserve, Meter meter) {
        int count = draft.found.count;
        int lanes = loops.layout().lanes();
        int padded = (count + lanes - 1) & -lanes;
        draft.found.makeRoom(padded - count);
        Arrays.fill(draft.found.codes, count, padded, -1);
        boolean isKept = reserve.test(Tree.bytesOf(padded));
        long[] planes = isKept ? new long[padded] : draft.found.codes;
        char[] laneKeys = isKept ? new char[count] : draft.keys;
        AtomicInteger mostAlike = new AtomicInteger();
        Splitter.Work work = new Splitter.Work(loops, steps, draft, popularity, planes, laneKeys, mostAlike);
        Tree.Node root = new Splitter(work, meter).split(0, count, Probe.linesKept(probeQueens));
        return steps.finish(tools, meter)
                ? new Tree(root, count, draft.keyCount, mostAlike.get(), planes, laneKeys)
                : null;
    }

    /** Shapes lie against an edge, so the probes' lines are not like the tree's own. */
    private int[] popularity(Lattice probes, int sampledKeys, Meter meter) {
        int[] popularity = new int[Long.SIZE];
        Arrays.fill(popularity, 1);
        Placements placed = tools.placed();
        long[] tallies = new long[Byte.SIZE];
        for (int i = 0; i < sampledKeys; i++) {
            placed.count = 0;
            // Steps of the golden ratio favour no rows and no columns.
            probePlacer.add(probes, (int) ((i + 1) * 0.618034 % 1 * probes.keys()), 0, placed, meter);
            Splitter.sample(placed.codes, 0, placed.count, tallies);
            for (int line = 0; line < Long.SIZE; line++) {
                popularity[line] += Splitter.uses(line, tallies);
            }
        }
        return popularity;
    }
}
