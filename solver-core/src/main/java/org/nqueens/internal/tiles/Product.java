package org.nqueens.internal.tiles;

import static org.nqueens.internal.tiles.keys.Weights.CLASSES;

import java.util.Arrays;
import org.nqueens.internal.plan.Meter;
import org.nqueens.internal.tiles.join.Cells;
import org.nqueens.internal.tiles.keys.Piece;

/**
 * Multiplies the two colours' counts key by key, and adds them up. Words of rows that share a shape in one colour have
 * their counts in the other added first, which saves more than half of the products.
 *
 * <p>Where counts are small, those of several shapes go into the fields of one long, in opposite orders for the two
 * colours. One multiplication then leaves the sum of their products in its highest field.
 */
final class Product {
    private static final int CLASS_SHIFT = 60;

    private final Piece piece;

    /** The colour with fewer shapes of rows, and the other. */
    private final Colour shared;

    private final Colour added;

    /** For each class of the words of columns, their shapes in those two colours, as the halves of a long. */
    private final long[][] columnShapes = new long[CLASSES][];

    /** The words of rows, each below its class and its shared shape, and sorted by those. */
    private final long[] words;

    // A round's counts for each shape of columns.
    private final long[] sharedCounts;
    private final long[] addedCounts;

    Product(Colours colours) {
        this.piece = colours.piece;
        this.shared = colours.black.rows.count() <= colours.white.rows.count() ? colours.black : colours.white;
        this.added = shared == colours.black ? colours.white : colours.black;
        this.sharedCounts = new long[shared.columns.count()];
        this.addedCounts = new long[added.columns.count()];
        this.words = new long[piece.rowWords()];
        for (int word = 0; word < words.length; word++) {
            words[word] =
                    (long) piece.rowClass(word) << CLASS_SHIFT | (long) shared.rows.ofWord(word) << Integer.SIZE | word;
        }
        Arrays.sort(words);
        int[] lengths = new int[CLASSES];
        for (int i = 0; i < CLASSES; i++) {
            columnShapes[i] = new long[piece.columnWords()];
        }
        for (int word = 0; word < piece.columnWords(); word++) {
            int columnClass = piece.columnClass(word);
            columnShapes[columnClass][lengths[columnClass]++] =
                    (long) shared.columns.ofWord(word) << Integer.SIZE | added.columns.ofWord(word);
        }
        for (int i = 0; i < CLASSES; i++) {
            columnShapes[i] = Arrays.copyOf(columnShapes[i], lengths[i]);
        }
    }

    /** The piece's value. With a stride above 1 it takes only so many of the rounds, for timing. */
    long sum(Cells cells, int stride, double share, Meter meter) {
        long total = 0;
        for (int from = 0, round = 0; from < words.length; round++) {
            int to = endOfShape(from);
            int fields = 1;
            for (; hasRoomForNextShape(from, to, fields, cells); fields++) {
                to = endOfShape(to);
            }
            if (round % stride == 0) {
                total = Math.addExact(total, sumOfRound(from, to, Long.SIZE / fields, cells));
            }
            meter.worked(share * (to - from) / words.length);
            from = to;
        }
        return total;
    }

    /** A round takes the shapes of one class for as long as a field can hold the sum of all their products. */
    private boolean hasRoomForNextShape(int from, int to, int fields, Cells cells) {
        return to < words.length
                && words[to] >> CLASS_SHIFT == words[from] >> CLASS_SHIFT
                && endOfShape(to) - from <= (1L << (Long.SIZE / (fields + 1))) / cells.ceiling() / cells.ceiling();
    }

    private long sumOfRound(int from, int to, int bits, Cells cells) {
        Arrays.fill(sharedCounts, 0);
        Arrays.fill(addedCounts, 0);
        for (int i = from, shift = 0; i < to; shift += bits) {
            shared.addCounts(shared.rows.ofWord((int) words[i]), cells, sharedCounts, shift);
            for (int end = endOfShape(i); i < end; i++) {
                added.addCounts(added.rows.ofWord((int) words[i]), cells, addedCounts, Long.SIZE - bits - shift);
            }
        }
        long ceiling = Math.multiplyExact(cells.ceiling() * cells.ceiling(), to - from);
        return weighedSum((int) (words[from] >> CLASS_SHIFT), Long.SIZE - bits, ceiling);
    }

    private int endOfShape(int from) {
        int to = from;
        while (to < words.length && words[to] >> Integer.SIZE == words[from] >> Integer.SIZE) {
            to++;
        }
        return to;
    }

    /** No product reaches the ceiling, which says how many can be added without a check for overflow. */
    private long weighedSum(int rowClass, int shift, long ceiling) {
        long sum = 0;
        for (int columnClass = 0; columnClass < CLASSES; columnClass++) {
            int weight = piece.weights().of(rowClass, columnClass);
            long[] pairs = columnShapes[columnClass];
            for (int from = 0, to; weight > 0 && from < pairs.length; from = to) {
                to = from + (int) Math.min(pairs.length - from, Long.MAX_VALUE / ceiling);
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
