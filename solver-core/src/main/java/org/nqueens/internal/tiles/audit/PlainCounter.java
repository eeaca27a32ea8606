package org.nqueens.internal.tiles.audit;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.nqueens.internal.plan.Meter;
import org.nqueens.internal.plan.Tasks;
import org.nqueens.internal.tiles.keys.ColourCounts;
import org.nqueens.internal.tiles.keys.KeyCounter;
import org.nqueens.internal.tiles.keys.KeyCounts;
import org.nqueens.internal.tiles.keys.Piece;
import org.nqueens.internal.tiles.keys.SetList;

/** Counts the keys of a piece on the real board, by testing every pair of placements, with no tree, shape or vector. */
public final class PlainCounter implements KeyCounter {
    private static final int MOST_KEYS = 1 << 20;

    /** A placement, its place in the lists, and two keys. */
    private static final int BYTES_PER_PLACEMENT = 240;

    /** Every word is a shape of its own. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Table(long[] counts, int rowShapes, int columnShapes) implements ColourCounts {
        @Override
        public int[] shapesOfRows() {
            return IntStream.range(0, rowShapes).toArray();
        }

        @Override
        public int[] shapesOfColumns() {
            return IntStream.range(0, columnShapes).toArray();
        }

        @Override
        public long ceiling() {
            return 1 + Arrays.stream(counts).max().orElse(0);
        }

        @Override
        public void addCounts(int rowShape, long[] sums, int shift) {
            for (int column = 0; column < columnShapes; column++) {
                sums[column] += counts[rowShape * columnShapes + column] << shift;
            }
        }
    }

    private final int mostPlacements;

    /** It takes about so much memory for each piece that it is counting. */
    public PlainCounter(long bytes) {
        this.mostPlacements = (int) Math.min(MOST_KEYS, bytes / BYTES_PER_PLACEMENT);
    }

    /** The parts of a piece come one after another, which bounds the memory. */
    @Override
    public CompletableFuture<Long> count(Piece piece, double share, Tasks tasks, Reader reader) {
        double panelKeys = (double)
                        Math.max(piece.evenRows().count(), piece.oddRows().count())
                * Math.max(piece.evenColumns().count(), piece.oddColumns().count());
        if (piece.keys() > 1 && Math.max(piece.keys() / 2.0, panelKeys * placementsPerKey(piece)) > mostPlacements) {
            return count(piece.half(0), share / 2, tasks, reader)
                    .thenCompose(first -> count(piece.half(1), share / 2, tasks, reader)
                            .thenApply(second -> Math.addExact(first, second)));
        }
        return tasks.forkMore(meter -> reader.read(countsOf(piece, meter), share));
    }

    static KeyCounts countsOf(Piece piece, Meter meter) {
        List<SetList> lists = piece.lists();
        PlainPanel.Axis[] taken = new PlainPanel.Axis[lists.size()];
        PlainPanel.Axis[] left = new PlainPanel.Axis[lists.size()];
        for (int which = lists.size() - 1, stride = 1; which >= 0; which--) {
            SetList list = lists.get(which);
            taken[which] = new PlainPanel.Axis(list.sets(), 0, which % 2, stride);
            left[which] = new PlainPanel.Axis(list.sets(), (1 << list.lines()) - 1, which % 2, stride);
            stride *= list.count();
        }
        long[] black = new long[Math.toIntExact(piece.keys())];
        long[] white = new long[black.length];
        new PlainPanel(piece.board(), taken[0], taken[3], meter)
                .join(new PlainPanel(piece.board(), taken[1], taken[2], meter), black);
        new PlainPanel(piece.board(), left[0], left[2], meter)
                .join(new PlainPanel(piece.board(), left[1], left[3], meter), white);
        return new KeyCounts(
                piece,
                new Table(black, piece.rowWords(), piece.columnWords()),
                new Table(white, piece.rowWords(), piece.columnWords()));
    }

    /** About how many pairs of placements it would test. */
    public static double pairs(Piece piece) {
        return piece.keys() * Math.pow(placementsPerKey(piece), 2);
    }

    /** A generous guess at the placements for one key of the fullest lattice. */
    private static double placementsPerKey(Piece piece) {
        SetList sets = piece.evenRows();
        int queens = Math.max(sets.size(), sets.lines() - sets.size());
        double orders = 1;
        for (int i = 2; i <= queens; i++) {
            orders *= i;
        }
        return orders * Math.exp(-0.7 * queens * (queens - 1) / sets.lines());
    }
}
