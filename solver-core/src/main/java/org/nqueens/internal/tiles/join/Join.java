package org.nqueens.internal.tiles.join;

import static org.nqueens.internal.tiles.join.Layout.GROUP;

import java.lang.invoke.MethodHandles;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.nqueens.internal.plan.Meter;
import org.nqueens.internal.plan.Resources;
import org.nqueens.internal.simd.WidthCopies;
import org.nqueens.internal.tiles.lattice.Frame;
import org.nqueens.internal.tiles.lattice.Lattice;

/**
 * Counts, for each key of a tree and each key of the probes' lattice, the pairs of placements that share no line.
 * Nearly all pairs clash, so testing each would be wasted: the probes go down the tree as one list, and each node drops
 * those that have its line. It serves one thread.
 */
public final class Join {
    /** A placement has two lines for each queen, and each step down is for one of them. */
    private static final int DEPTHS = 2 * Probe.MOST_QUEENS + 1;

    private static final WidthCopies<Loops> VECTOR =
            new WidthCopies<>(MethodHandles.lookup(), Loops.class, "VectorLoops");

    private final int lanes;
    private final ProbeLister lister;
    private final Tables tables;
    private final Leaves leaves;

    /** The probes that are left at each depth of the tree, and where each segment starts among them. */
    private final long[][] lists = new long[DEPTHS][0];

    private final int[][] starts = new int[DEPTHS][Layout.RUN_KEYS + 1];

    /** One trip of a list down a tree. */
    private record Descent(Tree tree, Probes probes, Rows rows, double sharePerPlacement, Meter meter) {}

    /** The scratch array gets at least the bytes named, as a large array starts on a cache line. */
    public Join(Loops loops, int side, int mostProbes, int scratchBytes) {
        Frame frame = Frame.ofProbes(side);
        long[] scratch =
                new long[Math.max(scratchBytes / Long.BYTES, loops.layout().scratchLength())];
        this.lanes = loops.layout().lanes();
        this.lister = new ProbeLister(frame, mostProbes);
        this.tables = new Tables(loops, frame, scratch);
        this.leaves = new Leaves(loops, scratch);
    }

    /** The loops for a width in bits, or for {@link Resources#SCALAR}. */
    public static Loops loopsOf(int vectorBits) {
        return vectorBits == Resources.SCALAR ? new ScalarLoops() : VECTOR.at(vectorBits);
    }

    /** Fills the rows of cells for some groups of probes. */
    public void run(Tree tree, Lattice lattice, Cells cells, Rows rows, double share, Meter meter) {
        // This checks the range of the rows, and so of every cell that a key of the tree leads to.
        Objects.checkIndex(tree.keyCount() - 1, rows.keys());
        for (int group = 0; group * GROUP < lattice.keys(); group++) {
            cells.requireRows(rows.firstOf(group), rows.keys());
        }
        leaves.startRun(tree, cells);
        for (int key = 0; key < lattice.keys(); ) {
            Probes probes = lister.list(lattice, key, meter);
            double keysShare = share * (probes.endKey() - key) / lattice.keys();
            lists[0] = probes.codes();
            starts[0] = probes.starts();
            if (tree.placements() == 0) {
                meter.worked(keysShare);
            } else {
                Descent descent = new Descent(tree, probes, rows, keysShare / tree.placements(), meter);
                descend(descent, tree.root(), 0, tree.placements(), 0, 0);
            }
            key = probes.endKey();
        }
        leaves.endRun();
    }

    /** Joins a stretch of the tree with the list at a depth, in which no probe has any of the absent lines. */
    private void descend(Descent descent, Tree.@Nullable Node top, int from, int to, int depth, long absent) {
        int start = from;
        int segments = descent.probes.segments();
        boolean any = starts[depth][segments] > 0;
        for (Tree.Node node = top; any && node != null; start = node.middle, node = node.rest) {
            dropHaving(node.line, depth, segments);
            descend(descent, node.with, start, node.middle, depth + 1, absent | 1L << node.line);
        }
        for (int block = start; any && block < to; block += lanes) {
            tables.turnTo(descent.tree.planes(), block, descent.probes.columns(), absent);
            joinBlock(descent, block, lists[depth], starts[depth]);
        }
        descent.meter.worked(descent.sharePerPlacement * (to - start));
    }

    private void dropHaving(int line, int depth, int segments) {
        int[] from = starts[depth];
        int[] left = starts[depth + 1];
        if (lists[depth + 1].length < from[segments]) {
            lists[depth + 1] = new long[from[segments] + from[segments] / 4];
        }
        for (int i = 0; i < segments; i++) {
            left[i + 1] = keepAvoiding(line, lists[depth], from[i], from[i + 1], lists[depth + 1], left[i]);
        }
    }

    private static int keepAvoiding(int line, long[] probes, int from, int to, long[] kept, int at) {
        long bit = 1L << line;
        int end = at;
        for (int i = from; i < to; i++) {
            long probe = probes[i];
            kept[end] = probe;
            end += Long.bitCount(~probe & bit);
        }
        return end;
    }

    private void joinBlock(Descent descent, int block, long[] codes, int[] from) {
        Probes probes = descent.probes;
        for (int first = 0, end = 0; first < probes.segments(); first = end) {
            int group = probes.groups()[first];
            while (end < probes.segments() && probes.groups()[end] == group) {
                end++;
            }
            leaves.start(block, descent.rows.firstOf(group), from[end] - from[first]);
            for (int i = first; i < end; i++) {
                if (from[i] < from[i + 1]) {
                    leaves.add(codes, from[i], from[i + 1], tables.fillFor(probes.rows()[i]));
                }
            }
            leaves.finish();
        }
    }
}
