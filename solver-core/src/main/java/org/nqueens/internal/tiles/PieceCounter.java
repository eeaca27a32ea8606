package org.nqueens.internal.tiles;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;
import org.nqueens.internal.plan.Meter;
import org.nqueens.internal.simd.WarmUp;
import org.nqueens.internal.tiles.audit.Testimony;
import org.nqueens.internal.tiles.join.Cache;
import org.nqueens.internal.tiles.join.Cells;
import org.nqueens.internal.tiles.join.Exercise;
import org.nqueens.internal.tiles.join.Join;
import org.nqueens.internal.tiles.join.Layout;
import org.nqueens.internal.tiles.join.Loops;
import org.nqueens.internal.tiles.join.Tree;
import org.nqueens.internal.tiles.join.TreeBuilder;
import org.nqueens.internal.tiles.keys.Job;
import org.nqueens.internal.tiles.keys.Piece;
import org.nqueens.internal.tiles.lattice.Lattice;
import org.nqueens.internal.time.Times;
import org.nqueens.model.KernelKind;

/** Counts a piece in bounded memory, by halving it until its cells fit. It serves one thread. */
public final class PieceCounter {
    /** The rest of a piece's time goes to its product. */
    private static final double JOINS_SHARE = 0.95;

    /** The rest of the cache is for probes. */
    private static final double TREES_SHARE = 0.9;

    // A timing sample joins for about so long, in runs of at most so many probes, and multiplies so many keys.
    private static final long SAMPLED_NANOS = 100_000_000;
    private static final int SAMPLED_PROBES = 1_000_000;
    private static final int SAMPLED_KEYS = 1 << 24;

    private static final WarmUp WARM_UP = new WarmUp();

    private final int side;
    private final Loops loops;
    private final Limits limits;
    private final Cache cache;
    private final TreeBuilder builder;
    private final Cells cells;
    private final Join join;

    public PieceCounter(int n, Loops loops, Limits limits, Cache cache) {
        this.side = (n + 1) / 2;
        this.loops = loops;
        this.limits = limits;
        this.cache = cache;
        this.cells = new Cells(loops);
        this.builder = new TreeBuilder(loops, side, limits.placements());
        this.join = new Join(loops, side, cells, cache, limits.probes(), limits.scratchBytes());
    }

    KernelKind kind() {
        return loops.layout().words() == 1 ? KernelKind.SCALAR : KernelKind.VECTOR;
    }

    void warmUp(Meter meter) {
        if (kind() == KernelKind.VECTOR) {
            WARM_UP.once(() -> Exercise.run(loops, meter));
        }
    }

    /** The gap is a {@link Job}'s. */
    public long count(Piece piece, int whiteGap, double share, Meter meter) {
        Colours colours = new Colours(piece);
        if (!fits(colours)) {
            // Halves mostly share their trees, with a piece of another thread between them.
            int gap = Math.min(2, whiteGap);
            return Math.addExact(
                    count(piece.half(0), gap, share / 2, meter), count(piece.half(1), gap, share / 2, meter));
        }
        fill(colours, whiteGap, share * JOINS_SHARE, meter);
        return new Product(colours).sum(cells, 1, share * (1 - JOINS_SHARE), meter);
    }

    /** Shows an audit the counts of each part of the piece in turn. */
    void testify(Piece piece, double share, Meter meter, Consumer<Testimony> hearer) {
        warmUp(meter);
        Colours colours = new Colours(piece);
        if (!fits(colours)) {
            testify(piece.half(0), share / 2, meter, hearer);
            testify(piece.half(1), share / 2, meter, hearer);
            return;
        }
        fill(colours, 1, share, meter);
        hearer.accept(new Testimony(
                piece, word -> colours.black.countsOf(word, cells), word -> colours.white.countsOf(word, cells)));
    }

    private boolean fits(Colours colours) {
        return colours.rows() <= limits.rows() || colours.piece.keys() == 1;
    }

    /**
     * A tree that another thread is building is put off while there is other work, and then helped with. Trees are kept
     * only as far as the cache holds them until their next use, since a longer cycle would push out each one just before.
     */
    private void fill(Colours colours, int whiteGap, double share, Meter meter) {
        cells.allot((int) colours.rows(), limits.rows());
        Deque<Task> tasks = new ArrayDeque<>(tasks(colours));
        double sharePerWork = share / work(tasks);
        double room = TREES_SHARE * limits.cacheBytes();
        for (int putOff = 0; !tasks.isEmpty(); ) {
            Task task = tasks.remove();
            try (Cache.Hold hold = cache.holdTree(task.tree(), task.probes().queens())) {
                if (hold.isUnderWayElsewhere() && putOff++ <= tasks.size()) {
                    tasks.add(task);
                    continue;
                }
                putOff = 0;
                int gap = colours.gapOf(task, whiteGap);
                Tree tree = hold.tree(task.probes(), builder, room / gap, meter);
                room -= (double) hold.bytes() * gap;
                if (tree.keyCount() < task.tree().keys()) {
                    tasks.add(task.stretch(tree.keyCount(), task.tree().keys()));
                }
                run(task.stretch(0, tree.keyCount()), tree, sharePerWork, meter);
            }
        }
    }

    private void run(Task task, Tree tree, double sharePerWork, Meter meter) {
        for (int run = 0; run < task.runs(); run++) {
            Lattice probes = task.probesOf(run);
            double work = task.work() * probes.keys() / task.probes().keys();
            join.run(tree, probes, task.rowsOf(run), sharePerWork * work, meter);
        }
    }

    /** Cuts each quarter into equal trees that are expected to fit. */
    private List<Task> tasks(Colours colours) {
        List<Task> tasks = new ArrayList<>();
        for (Task whole : colours.quarters()) {
            int keys = whole.tree().keys();
            double fitting = 0.8 * limits.placements() / whole.tree().placementsPerKey(side);
            int parts = (int) Math.ceil(keys / Math.max(1, Math.min(TreeBuilder.MOST_KEYS, Math.floor(fitting))));
            int each = (keys + parts - 1) / parts;
            for (int key = 0; key < keys; key += each) {
                tasks.add(whole.stretch(key, each));
            }
        }
        return tasks;
    }

    private static double work(Iterable<Task> tasks) {
        double work = 0;
        for (Task task : tasks) {
            work += task.work();
        }
        return work;
    }

    /** Estimates the time of {@link #count} from a random half of each cut, a random tree of that, and a few of its runs. */
    double sampleNanos(Job job, RandomGenerator random, Meter meter) {
        Colours colours = new Colours(job.piece());
        double parts = 1;
        for (; !fits(colours); parts *= 2) {
            colours = new Colours(colours.piece.half(random.nextInt(2)));
        }
        cells.allot((int) colours.rows(), limits.rows());
        List<Task> tasks = tasks(colours);
        double work = work(tasks);
        Task picked = itemAt(work * random.nextDouble(), tasks, Task::work);
        long start = Times.processorNanos();
        Tree tree = builder.lend(picked.tree(), picked.probes(), meter);
        Task task = picked.stretch(0, tree.keyCount());
        double scale = work / task.work();
        // This errs on the slow side, as a count also shares some of the trees that do not all stay.
        int gap = colours.gapOf(task, job.whiteGap());
        boolean staysCached = (double) Tree.bytesOf(tree.placements()) * scale * parts * gap < limits.cacheBytes();
        double building = (double) (Times.processorNanos() - start) / (staysCached ? job.treeUses() : 1);
        return parts
                * (scale * (building + sampleRuns(task, tree, random, meter)) + sampleProduct(colours.piece, meter));
    }

    /** The item that covers a point, when their widths are laid end to end. */
    static <T> T itemAt(double point, List<T> items, ToDoubleFunction<T> width) {
        int item = 0;
        for (double left = point; item < items.size() - 1 && left >= width.applyAsDouble(items.get(item)); ) {
            left -= width.applyAsDouble(items.get(item++));
        }
        return items.get(item);
    }

    /** Scales by runs and not by keys, as a short last run is slow for its keys. */
    private double sampleRuns(Task task, Tree tree, RandomGenerator random, Meter meter) {
        long start = Times.processorNanos();
        int first = random.nextInt(task.runs());
        int mostKeys = (int)
                Math.min(Layout.RUN_KEYS, 1 + SAMPLED_PROBES / task.probes().placementsPerKey(side));
        double nanos = 0;
        int runs = 0;
        for (; runs == 0 || (runs < task.runs() && Times.processorNanos() - start < SAMPLED_NANOS); runs++) {
            int run = (first + runs) % task.runs();
            Lattice probes = task.probesOf(run).stretch(0, mostKeys);
            long before = Times.processorNanos();
            join.run(tree, probes, task.rowsOf(run), 0, meter);
            nanos += (double) (Times.processorNanos() - before)
                    * task.probesOf(run).keys()
                    / probes.keys();
        }
        return nanos * task.runs() / runs;
    }

    /** The cells hold leftovers, which take as long to multiply. */
    private double sampleProduct(Piece piece, Meter meter) {
        long start = Times.processorNanos();
        Product product = new Product(new Colours(piece));
        long ready = Times.processorNanos();
        int stride = (int) (1 + piece.keys() / SAMPLED_KEYS);
        product.sum(cells, stride, 0, meter);
        return (double) (ready - start) + (double) (Times.processorNanos() - ready) * stride;
    }
}
