package org.nqueens.internal.tiles;

import static org.nqueens.internal.tiles.keys.Weights.CLASSES;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.nqueens.internal.plan.Meter;
import org.nqueens.internal.plan.Tasks;
import org.nqueens.internal.tiles.keys.ColourCounts;
import org.nqueens.internal.tiles.keys.KeyCounts;
import org.nqueens.internal.tiles.keys.Piece;

/**
 * Multiplies the two colours' counts key by key, and adds them up. Words of rows that share a shape in one colour have
 * their counts in the other added first, which saves more than half of the products.
 *
 * <p>Where counts are small, those of several shapes go into the fields of one long, in opposite orders for the two
 * colours. One multiplication then leaves the sum of their products in its highest field.
 */
public final class Product {
    private static final int CLASS_SHIFT = 60;
    private static final int SHAPE_MASK = (1 << (CLASS_SHIFT - Integer.SIZE)) - 1;

    /** A task multiplies about so many keys, in a few milliseconds. */
    private static final int KEYS_PER_TASK = 1 << 21;

    private final Piece piece;

    /** The colour with fewer shapes of rows, and the other. */
    private final ColourCounts shared;

    private final ColourCounts added;
    private final int[] addedRows;

    /** No product of two counts is as large as this. */
    private final long ceiling;

    /** For each class of the words of columns, their shapes in those two colours, as the halves of a long. */
    private final long[][] columnShapes = new long[CLASSES][];

    /** The words of rows, each below its class and its shared shape, and sorted by those. */
    private final long[] words;

    private Product(KeyCounts counts) {
        boolean blackIsShared = counts.black().rowShapes() <= counts.white().rowShapes();
        this.piece = counts.piece();
        this.shared = blackIsShared ? counts.black() : counts.white();
        this.added = blackIsShared ? counts.white() : counts.black();
        this.addedRows = added.shapesOfRows();
        this.ceiling = Math.multiplyExact(shared.ceiling(), added.ceiling());
        this.words = new long[piece.rowWords()];
        int[] sharedRows = shared.shapesOfRows();
        for (int word = 0; word < words.length; word++) {
            words[word] = (long) piece.rowClass(word) << CLASS_SHIFT | (long) sharedRows[word] << Integer.SIZE | word;
        }
        Arrays.sort(words);
        int[] sharedColumns = shared.shapesOfColumns();
        int[] addedColumns = added.shapesOfColumns();
        int[] lengths = new int[CLASSES];
        for (int i = 0; i < CLASSES; i++) {
            columnShapes[i] = new long[piece.columnWords()];
        }
        for (int word = 0; word < piece.columnWords(); word++) {
            int columnClass = piece.columnClass(word);
            columnShapes[columnClass][lengths[columnClass]++] =
                    (long) sharedColumns[word] << Integer.SIZE | addedColumns[word];
        }
        for (int i = 0; i < CLASSES; i++) {
            columnShapes[i] = Arrays.copyOf(columnShapes[i], lengths[i]);
        }
    }

    /** The value of the piece whose counts these are. */
    public static CompletableFuture<Long> of(KeyCounts counts, double share, Tasks tasks) {
        return tasks.forkMore(meter -> new Product(counts).inTasks(share, tasks));
    }

    private CompletableFuture<Long> inTasks(double share, Tasks tasks) {
        List<CompletableFuture<Long>> sums = new ArrayList<>();
        int wordsPerTask = 1 + KEYS_PER_TASK / piece.columnWords();
        for (int from = 0; from < words.length; ) {
            int first = from;
            int end = endOfShape(Math.min(words.length, from + wordsPerTask) - 1);
            sums.add(tasks.fork(meter -> sum(first, end, share, meter)));
            from = end;
        }
        return Tasks.sumOf(sums);
    }

    private long sum(int first, int end, double share, Meter meter) {
        // A round's counts for each shape of columns.
        long[] sharedCounts = new long[shared.columnShapes()];
        long[] addedCounts = new long[added.columnShapes()];
        long total = 0;
        for (int from = first, to; from < end; from = to) {
            to = endOfShape(from);
            int fields = 1;
            for (; to < end && hasRoomForNextShape(from, to, fields); fields++) {
                to = endOfShape(to);
            }
            total = Math.addExact(total, sumOfRound(from, to, Long.SIZE / fields, sharedCounts, addedCounts));
            meter.worked(share * (to - from) / words.length);
        }
        return total;
    }

    /** A round takes the shapes of one class for as long as a field can hold the sum of all their products. */
    private boolean hasRoomForNextShape(int from, int to, int fields) {
        return words[to] >> CLASS_SHIFT == words[from] >> CLASS_SHIFT
                && fields < Long.SIZE / 2
                && endOfShape(to) - from <= (1L << (Long.SIZE / (fields + 1))) / ceiling;
    }

    private long sumOfRound(int from, int to, int bits, long[] sharedCounts, long[] addedCounts) {
        Arrays.fill(sharedCounts, 0);
        Arrays.fill(addedCounts, 0);
        for (int i = from, shift = 0; i < to; shift += bits) {
            shared.addCounts((int) (words[i] >> Integer.SIZE) & SHAPE_MASK, sharedCounts, shift);
            for (int end = endOfShape(i); i < end; i++) {
                added.addCounts(addedRows[(int) words[i]], addedCounts, Long.SIZE - bits - shift);
            }
        }
        // So many sums of a round's products can be added without a check for overflow.
        long atOnce = Long.MAX_VALUE / Math.multiplyExact(ceiling, to - from);
        return weighedSum((int) (words[from] >> CLASS_SHIFT), sharedCounts, addedCounts, Long.SIZE - bits, atOnce);
    }

    private int endOfShape(int from) {
        int to = from;
        while (to < words.length && words[to] >> Integer.SIZE == words[from] >> Integer.SIZE) {
            to++;
        }
        return to;
    }

    private long weighedSum(int rowClass, long[] sharedCounts, long[] addedCounts, int shift, long atOnce) {
        long sum = 0;
        for (int columnClass = 0; columnClass < CLASSES; columnClass++) {
            int weight = piece.weights().of(rowClass, columnClass);
            long[] pairs = columnShapes[columnClass];
            for (int from = 0, to; weight > 0 && from < pairs.length; from = to) {
                to = from + (int) Math.min(pairs.length - from, atOnce);
                sum = Math.addExact(
                        sum, Math.multiplyExact(dot(pairs, from, to, sharedCounts, addedCounts, shift), weight));
            }
        }
        return sum;
    }

    private static long dot(long[] pairs, int from, int to, long[] first, long[] second, int shift) {
        long sum = 0;
        for (int i = from; i < to; i++) {
            sum += (first[(int) (pairs[i] >> Integer.SIZE)] * second[(int) pairs[i]]) >>> shift;
        }
        return sum;
    }
}
