package org.nqueens.internal.backtrack;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.nqueens.internal.plan.Kernel;
import org.nqueens.internal.plan.Matchings;
import org.nqueens.internal.plan.Meter;
import org.nqueens.internal.plan.Plan;
import org.nqueens.internal.plan.Resources;
import org.nqueens.internal.plan.Squares;
import org.nqueens.model.Board;
import org.nqueens.model.Breakdown;

/**
 * Subtotals from one pass over the solutions. The units of {@link BoardSearchPlan} are cut into chunks, and a unit here is
 * one chunk with one square, the square changing fastest. Frozen, as ledgers hold its units by number.
 */
public final class SquareSearchPlan implements Plan {
    private static final int MOST_CHUNKS = 256;
    private static final int LEAST_PER_CHUNK = 8;

    private final String name;
    private final BoardSearchPlan whole;
    private final Squares squares;
    private final int perChunk;
    private final long[] chunkCosts;

    public SquareSearchPlan(String name, Board board, Breakdown breakdown, Meter meter) {
        this.name = name;
        this.whole = new BoardSearchPlan(board, meter);
        this.squares = new Squares(board, breakdown);
        this.perChunk = squares.counted().size();
        this.chunkCosts = new long[Math.min(MOST_CHUNKS, (whole.units() + LEAST_PER_CHUNK - 1) / LEAST_PER_CHUNK)];
        Arrays.setAll(
                chunkCosts, chunk -> 1 + unitsOf(chunk).mapToLong(whole::cost).sum() / (1 + perChunk));
    }

    private IntStream unitsOf(int chunk) {
        long all = whole.units();
        return IntStream.range((int) (all * chunk / chunkCosts.length), (int) (all * (chunk + 1) / chunkCosts.length));
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public int n() {
        return whole.n();
    }

    @Override
    public Board board() {
        return whole.board();
    }

    @Override
    public int units() {
        return chunkCosts.length * perChunk;
    }

    @Override
    public long cost(int unit) {
        return chunkCosts[unit / perChunk];
    }

    @Override
    public boolean sharesUnits() {
        return true;
    }

    @Override
    public Supplier<Kernel> kernels(Resources resources) {
        boolean isRuledOut = Matchings.ruleOut(board());
        IntFunction<List<Prefix>> chunks = chunk ->
                isRuledOut ? List.of() : unitsOf(chunk).mapToObj(whole::prefix).toList();
        return new TallyingKernel(chunks, squares.counted(), n(), resources);
    }

    @Override
    public Supplier<Kernel> plainKernels(Resources resources, long seed) {
        return () -> new PlainKernel(this::searches);
    }

    @Override
    public List<String> parts(int unit) {
        return searches(unit).stream().map(Search::asPart).toList();
    }

    List<Search> searches(int unit) {
        Board.Square square = squares.ofUnit(unit);
        return unitsOf(unit / perChunk)
                .mapToObj(part -> whole.position(part).search().withQueen(square.row(), square.column()))
                .filter(search -> !search.hasEmptyRow())
                .toList();
    }
}
