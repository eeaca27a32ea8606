package org.nqueens.internal.backtrack;

import static org.nqueens.internal.backtrack.Batches.LEFT;
import static org.nqueens.internal.backtrack.Batches.RIGHT;
import static org.nqueens.internal.backtrack.Batches.SIZE;
import static org.nqueens.internal.backtrack.Batches.STACK;
import static org.nqueens.internal.backtrack.Batches.TAKEN;
import static org.nqueens.internal.backtrack.Batches.TODO;

import java.lang.invoke.MethodHandles;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.nqueens.internal.plan.Meter;
import org.nqueens.internal.plan.Resources;
import org.nqueens.internal.simd.WarmUp;
import org.nqueens.internal.simd.WidthCopies;
import org.nqueens.model.KernelKind;

/**
 * Fills the last rows of a board, a batch of states at a time. A recursive search loses most of its time to
 * mispredicted branches; this one keeps a stack of states for each row and branches only between batches.
 */
final class LowerRows {
    private static final WidthCopies<Batches> VECTOR =
            new WidthCopies<>(MethodHandles.lookup(), Batches.class, "VectorBatches");

    /** Few enough rows to take well under a second; and 16! fits a long, so no count overflows. */
    static final int MAX_ROWS = 16;

    // The compiler makes different code for states with paths.
    private static final WarmUp COUNTING = new WarmUp();
    private static final WarmUp LISTING = new WarmUp();

    private final Batches batches;
    private final int batch;
    private final @Nullable Paths paths;
    private final Allowed allowed;

    /** By the number of rows that remain. */
    private final int[][] stacks;

    LowerRows(Batches batches, int batch) {
        this(batches, batch, null);
    }

    /** With {@code paths}, each count leaves its solutions there, and takes 1 to {@link Paths#MAX_ROWS} rows. */
    LowerRows(Batches batches, int batch, @Nullable Paths paths) {
        if (batch < 1 || batch > Batches.MAX_BATCH) {
            throw new IllegalArgumentException("a batch holds 1 to " + Batches.MAX_BATCH + " states");
        }
        this.batches = batches;
        this.batch = batch;
        this.paths = paths;
        this.allowed = new Allowed(MAX_ROWS, batches.kind());
        this.stacks = new int[MAX_ROWS + 1][paths == null ? STACK : Batches.STACK_WITH_PATHS];
    }

    /** Counts a small board in short batches, which reach the compiler's thresholds soonest. */
    void warmUp(Meter meter) {
        if (kind() == KernelKind.VECTOR) {
            (paths == null ? COUNTING : LISTING)
                    .once(() -> new LowerRows(batches, 32, paths).count(Search.wholeBoard(12), 0, meter));
        }
    }

    KernelKind kind() {
        return batches.kind();
    }

    /** Counts the search's solutions. Rows above {@code from} hold queens, and at most {@link #MAX_ROWS} remain. */
    long count(Search search, int from, Meter meter) {
        int top = search.n() - from;
        if (top == 0) {
            return 1;
        }
        for (int rows = 1; rows <= top; rows++) {
            allowed.set(rows, search.allowed(search.n() - rows));
        }
        if (paths != null) {
            paths.start(top);
        }
        int[] root = stacks[top];
        root[TAKEN] = ~Search.allColumns(search.n());
        for (int row = 0; row < from; row++) {
            root[TAKEN] |= search.allowed(row);
        }
        root[LEFT] = 0;
        root[RIGHT] = 0;
        root[TODO] = ~root[TAKEN] & allowed.squares[top];
        root[SIZE] = root[TODO] == 0 ? 0 : 1;
        return drain(top, meter);
    }

    /** Always advances the lowest row that has half a batch, or else the highest that has any state. */
    private long drain(int firstTop, Meter meter) {
        long found = 0;
        int top = firstTop;
        int rows = top;
        while (top > 0) {
            if (stacks[rows][SIZE] <= (rows == top ? 0 : batch / 2)) {
                rows = rows == top ? --top : rows + 1;
            } else if (rows == 1) {
                // A state that lives to the last row has one square there, so it is a solution.
                found += stacks[1][SIZE];
                if (paths != null) {
                    paths.addAll(stacks[1]);
                }
                stacks[1][SIZE] = 0;
            } else {
                meter.poll();
                advance(rows--);
            }
        }
        return found;
    }

    private void advance(int rows) {
        int to = stacks[rows][SIZE];
        int from = Math.max(0, to - batch);
        // The children are pushed on top, and no vector may reach into the next field.
        Objects.checkIndex(stacks[rows - 1][SIZE] + to - from, Batches.FIELD - Batches.MAX_LANES);
        batches.advance(stacks[rows], from, allowed, rows - 1, stacks[rows - 1], paths != null);
    }

    static Batches batchesOf(int vectorBits) {
        return vectorBits == Resources.SCALAR ? new ScalarBatches() : VECTOR.at(vectorBits);
    }
}
