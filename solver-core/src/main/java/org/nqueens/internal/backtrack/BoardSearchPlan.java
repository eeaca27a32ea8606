package org.nqueens.internal.backtrack;

import java.util.List;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import org.nqueens.internal.plan.Drawable;
import org.nqueens.internal.plan.Draws;
import org.nqueens.internal.plan.Kernel;
import org.nqueens.internal.plan.Matchings;
import org.nqueens.internal.plan.Meter;
import org.nqueens.internal.plan.Resources;
import org.nqueens.model.Board;

/**
 * Backtracking on any board, without symmetry. A unit is a position after so many choices on the tightest lines, in the
 * order of a depth-first search. A line with one square is no choice. Frozen, as ledgers hold its units by number.
 */
public final class BoardSearchPlan implements Drawable {
    public static final String NAME = "board-backtrack/1";

    private static final int CHOICE_BITS = 5;
    private static final int MOST_CHOICES = 12;

    private final Board board;

    /** For each unit, the number of each choice among its line's squares, the first in the lowest bits. */
    private long[] paths = new long[0];

    /** For each unit, how many squares are left in its open rows. */
    private long[] openSquares = new long[0];

    private int choices;

    public BoardSearchPlan(Board board, Meter meter) {
        this.board = board;
        int n = board.size();
        int wanted = n < 12 ? 16 : n < 16 ? 256 : n < 23 ? 2048 : 16_384;
        do {
            LongStream.Builder found = LongStream.builder();
            LongStream.Builder open = LongStream.builder();
            choices++;
            collect(Position.of(board), 0, 0, found, open, meter);
            paths = found.build().toArray();
            openSquares = open.build().toArray();
        } while (paths.length < wanted && choices < MOST_CHOICES);
    }

    private void collect(Position at, int made, long path, LongConsumer found, LongConsumer open, Meter meter) {
        if (made == choices || at.isSolution()) {
            long squares = 0;
            for (int row = 0; row < n(); row++) {
                squares += Integer.bitCount(at.search().allowed(row)) - 1;
            }
            found.accept(path);
            open.accept(Math.max(0, squares));
            return;
        }
        meter.poll();
        int[] line = at.tightestLine();
        for (int i = 0; i < line.length; i++) {
            long longer = path | (long) i << (CHOICE_BITS * made);
            collect(at.then(line[i]), line.length > 1 ? made + 1 : made, longer, found, open, meter);
        }
    }

    /** About how many positions a search of the board would visit. It is the same on every machine. */
    public static double estimatedSteps(Board board) {
        return Position.of(board).estimatedSteps();
    }

    /** The least heap in which the plan, while it is made, and so many kernels fit. */
    public static long leastHeap(int n, int threads) {
        return ((n < 23 ? 8L : 32L) << 20) + threads * (320L << 10);
    }

    Position position(int unit) {
        Position at = Position.of(board);
        for (int made = 0; made < choices && !at.isSolution(); ) {
            int[] line = at.tightestLine();
            int choice =
                    line.length == 1 ? 0 : (int) (paths[unit] >> (CHOICE_BITS * made++)) & ((1 << CHOICE_BITS) - 1);
            at = at.then(line[choice]);
        }
        return at;
    }

    @Override
    public List<String> parts(int unit) {
        return List.of(position(unit).search().asPart());
    }

    /** The unit, for a search that lists its solutions. */
    public Prefix prefix(int unit) {
        return new Prefix(position(unit).search(), new int[0], true);
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public int n() {
        return board.size();
    }

    @Override
    public Board board() {
        return board;
    }

    @Override
    public int units() {
        return paths.length;
    }

    @Override
    public long cost(int unit) {
        return 1 + openSquares[unit] * openSquares[unit] * openSquares[unit];
    }

    @Override
    public Supplier<Kernel> kernels(Resources resources) {
        boolean isRuledOut = Matchings.ruleOut(board);
        return () -> new BacktrackKernel(
                unit -> isRuledOut ? List.of() : List.of(position(unit)),
                Position::byTightLines,
                LowerRows.batchesOf(resources.vectorBits()));
    }

    @Override
    public Supplier<Kernel> drawingKernels(Resources resources, Draws draws) {
        return () -> new DrawingKernel(unit -> List.of(prefix(unit)), n(), resources.vectorBits(), draws);
    }

    @Override
    public Supplier<Kernel> plainKernels(Resources resources, long seed) {
        return () -> new PlainKernel(unit -> List.of(position(unit).search()));
    }
}
