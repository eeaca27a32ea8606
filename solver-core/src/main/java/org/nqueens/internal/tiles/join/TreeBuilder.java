package org.nqueens.internal.tiles.join;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.nqueens.internal.plan.Meter;
import org.nqueens.internal.plan.Tasks;
import org.nqueens.internal.tiles.lattice.Lattice;
import org.nqueens.internal.tiles.lattice.Placements;

/**
 * Builds trees in tasks: some place a few keys each, one gathers those placements, and {@link Splitter}'s sort them. A tree
 * suits the probes that it is built for, and serves any of as many queens. Thread-safe.
 */
public final class TreeBuilder {
    /** A key's number is a char, and the rows of cells for one group should stay in the cache. */
    public static final int MOST_KEYS = 1 << 14;

    /** A task places about so many, in under a millisecond. */
    private static final int BATCH_PLACEMENTS = 1 << 15;

    private static final int SAMPLED_KEYS = 24;

    /** The placements of some keys in a row, and where each key's end. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Batch(long[] lines, int[] ends) {}

    private final Loops loops;
    private final int side;
    private final Supplier<Workspace> workspaces;

    /** The supplier gives the calling thread's own. */
    public TreeBuilder(Loops loops, int side, Supplier<Workspace> workspaces) {
        this.loops = loops;
        this.side = side;
        this.workspaces = workspaces;
    }

    /** The memory that a tree takes at the most, which is while its batches are gathered. */
    public static long peakBytesOf(long placements) {
        return Tree.bytesOf(placements) + placements * Long.BYTES;
    }

    public CompletableFuture<Tree> build(Lattice lattice, Lattice probes, Tasks tasks) {
        Objects.checkIndex(lattice.keys() - 1, MOST_KEYS);
        int keysPerBatch = 1 + (int) (BATCH_PLACEMENTS / lattice.placementsPerKey(side));
        List<CompletableFuture<Batch>> batches = new ArrayList<>();
        for (int key = 0; key < lattice.keys(); key += keysPerBatch) {
            Lattice keys = lattice.stretch(key, keysPerBatch);
            batches.add(tasks.fork(meter -> place(keys, meter)));
        }
        return Tasks.allOf(batches)
                .thenCompose(placed -> tasks.forkMore(meter -> gather(batches, lattice, probes, tasks, meter)));
    }

    private Batch place(Lattice keys, Meter meter) {
        Workspace own = workspaces.get();
        own.placed.count = 0;
        int[] ends = new int[keys.keys()];
        for (int key = 0; key < ends.length; key++) {
            own.treePlacer.add(keys, key, 0, own.placed, meter);
            ends[key] = own.placed.count;
        }
        return new Batch(Arrays.copyOf(own.placed.codes, own.placed.count), ends);
    }

    private CompletableFuture<Tree> gather(
            List<CompletableFuture<Batch>> batches, Lattice lattice, Lattice probes, Tasks tasks, Meter meter) {
        int count = 0;
        for (CompletableFuture<Batch> batch : batches) {
            count = Math.addExact(count, batch.join().lines.length);
        }
        int lanes = loops.layout().lanes();
        long[] lines = new long[(count + lanes - 1) & -lanes];
        char[] keys = new char[count];
        int at = 0;
        int key = 0;
        for (CompletableFuture<Batch> placed : batches) {
            meter.poll();
            Batch batch = placed.join();
            System.arraycopy(batch.lines, 0, lines, at, batch.lines.length);
            for (int i = 0, start = 0; i < batch.ends.length; start = batch.ends[i++]) {
                Arrays.fill(keys, at + start, at + batch.ends[i], (char) key++);
            }
            at += batch.lines.length;
        }
        batches.clear();
        Arrays.fill(lines, count, lines.length, -1);
        int[] popularity = popularity(probes, Math.min(SAMPLED_KEYS, 1 + lattice.keys() / 64), meter);
        AtomicInteger mostAlike = new AtomicInteger();
        Splitter.Work work = new Splitter.Work(loops, tasks, popularity, lines, keys, lattice.keys(), mostAlike);
        return Splitter.split(work, 0, count, Probe.linesKept(probes.queens()), meter)
                .thenApply(root -> new Tree(root, keys.length, lattice.keys(), mostAlike.get(), lines, keys));
    }

    /** Shapes lie against an edge, so the probes' lines are not like the tree's own. */
    private int[] popularity(Lattice probes, int sampledKeys, Meter meter) {
        int[] popularity = new int[Long.SIZE];
        Arrays.fill(popularity, 1);
        Workspace own = workspaces.get();
        Placements placed = own.placed;
        long[] tallies = new long[Byte.SIZE];
        for (int i = 0; i < sampledKeys; i++) {
            placed.count = 0;
            // Steps of the golden ratio favour no rows and no columns.
            own.probePlacer.add(probes, (int) ((i + 1) * 0.618034 % 1 * probes.keys()), 0, placed, meter);
            Splitter.sample(placed.codes, 0, placed.count, tallies);
            for (int line = 0; line < Long.SIZE; line++) {
                popularity[line] += Splitter.uses(line, tallies);
            }
        }
        return popularity;
    }
}
