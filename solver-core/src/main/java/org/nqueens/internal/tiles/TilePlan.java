package org.nqueens.internal.tiles;

import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.nqueens.internal.plan.Kernel;
import org.nqueens.internal.plan.Plan;
import org.nqueens.internal.plan.Resources;
import org.nqueens.internal.tiles.audit.Parts;
import org.nqueens.internal.tiles.audit.PlainKernel;
import org.nqueens.internal.tiles.join.Cache;
import org.nqueens.internal.tiles.join.Join;
import org.nqueens.internal.tiles.join.Loops;
import org.nqueens.internal.tiles.keys.Job;
import org.nqueens.internal.tiles.keys.Piece;
import org.nqueens.model.Board;
import org.nqueens.model.SpotChecks;

/** A plan whose units are made of pieces. All such plans run on the same kernels. */
public abstract class TilePlan implements Plan {
    private final Board board;

    protected TilePlan(Board board) {
        this.board = board;
    }

    /** The pieces whose values add up to the unit's. */
    public abstract List<Job> jobs(int unit);

    /** An audit recounts a piece by plain code alone up to so many pairs of placements, which take a few seconds. */
    protected double mostPlainPairs() {
        return 5e10;
    }

    /** Which stretch of units holds this one, given where each starts. */
    protected static int stretchOf(int[] firstUnits, int unit) {
        int found = Arrays.binarySearch(firstUnits, unit);
        return found >= 0 ? found : -found - 2;
    }

    @Override
    public final int n() {
        return board.size();
    }

    @Override
    public final Board board() {
        return board;
    }

    /** Peels off one unit, so that all workers move through the order together and share its trees. */
    @Override
    public final int split(int from, int to) {
        return from + 1;
    }

    @Override
    public final Supplier<Kernel> kernels(Resources resources) {
        return kernels(Join.loopsOf(resources.vectorBits()), Limits.of(n(), resources));
    }

    public final Supplier<Kernel> kernels(Loops loops, Limits limits) {
        Cache cache = new Cache(limits.cacheBytes());
        return () -> new TileKernel(this::jobs, new PieceCounter(n(), loops, limits, cache));
    }

    @Override
    public final Supplier<Kernel> plainKernels(Resources resources, long seed) {
        // The plain code and its witness each get half of the heap.
        Limits limits =
                Limits.of(n(), new Resources(resources.vectorBits(), 2 * resources.threads(), resources.heapBytes()));
        Loops loops = Join.loopsOf(resources.vectorBits());
        return () -> new PlainKernel(
                this::jobs,
                mostPlainPairs(),
                limits.kernelBytes(),
                seed,
                new PieceCounter(n(), loops, limits, new Cache(0))::testify);
    }

    @Override
    public final List<String> parts(int unit) {
        return jobs(unit).stream().flatMap(job -> Parts.of(job.piece())).toList();
    }

    @Override
    public final SpotChecks spotChecks(int unit) {
        List<Piece> large = jobs(unit).stream()
                .map(Job::piece)
                .filter(piece -> PlainKernel.pairs(piece) > mostPlainPairs())
                .toList();
        long checks = large.stream().mapToLong(PlainKernel::checks).sum();
        return large.isEmpty()
                ? SpotChecks.NONE
                : new SpotChecks(1, large.stream().mapToLong(Piece::keys).sum(), checks, checks);
    }
}
