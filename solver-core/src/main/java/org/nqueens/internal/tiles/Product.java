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

    Product(Colours colours) {
        Colour black = colours.black;
        Colour white = colours.white;
        this.piece = colours.piece;
        this.shared = black.rows.count() <= white.rows.count() ? black : white;
        this.added = shared == black ? white : black;
        int[] evens = piece.evenColumns().sets();
        int[] odds = piece.oddColumns().sets();
        int[] lengths = new int[CLASSES];
        for (int i = 0; i < CLASSES; i++) {
            columnShapes[i] = new long[piece.columnWords()];
        }
        for (int word = 0; word < piece.columnWords(); word++) {
            int columnClass = piece.weights().columnClass(evens[word / odds.length], odds[word % odds.length]);
            columnShapes[columnClass][lengths[columnClass]++] =
                    (long) shared.columns.ofWord(word) << Integer.SIZE | added.columns.ofWord(word);
        }
        for (int i = 0; i < CLASSES; i++) {
            columnShapes[i] = Arrays.copyOf(columnShapes[i], lengths[i]);
        }
    }

    /** The piece's value. With a stride above 1 it takes only so many of the rows, for timing. */
    long sum(Cells cells, int stride, double share, Meter meter) {
        long[] words = rowWordsByClassAndShape();
        long[] sharedCounts = new long[shared.columns.count()];
        long[] addedCounts = new long[added.columns.count()];
        long square = cells.ceiling() * cells.ceiling();
        long total = 0;
        for (int from = 0, to, round = 0; from < words.length; from = to) {
            int rowClass = (int) (words[from] >> CLASS_SHIFT);
            int fields = 1;
            for (to = endOfShape(words, from); to < words.length && words[to] >> CLASS_SHIFT == rowClass; fields++) {
                if (endOfShape(words, to) - from > (1L << (Long.SIZE / (fields + 1))) / square) {
                    break;
                }
                to = endOfShape(words, to);
            }
            if (round++ % stride == 0) {
                int bits = Long.SIZE / fields;
                Arrays.fill(sharedCounts, 0);
                Arrays.fill(addedCounts, 0);
                for (int i = from, shift = 0; i < to; shift += bits) {
                    shared.addCounts(shared.rows.ofWord((int) words[i]), cells, sharedCounts, shift);
                    for (int end = endOfShape(words, i); i < end; i++) {
                        added.addCounts(
                                added.rows.ofWord((int) words[i]), cells, addedCounts, Long.SIZE - bits - shift);
                    }
                }
                long ceiling = Math.multiplyExact(square, to - from);
                total = Math.addExact(
                        total, weighedSum(rowClass, sharedCounts, addedCounts, Long.SIZE - bits, ceiling));
            }
            meter.worked(share * (to - from) / words.length);
        }
        return total;
    }

    private static int endOfShape(long[] words, int from) {
        int to = from;
        while (to < words.length && words[to] >> Integer.SIZE == words[from] >> Integer.SIZE) {
            to++;
        }
        return to;
    }

    private long[] rowWordsByClassAndShape() {
        int[] evens = piece.evenRows().sets();
        int[] odds = piece.oddRows().sets();
        long[] words = new long[piece.rowWords()];
        for (int word = 0; word < words.length; word++) {
            int rowClass = piece.weights().rowClass(evens[word / odds.length], odds[word % odds.length]);
            words[word] = (long) rowClass << CLASS_SHIFT | (long) shared.rows.ofWord(word) << Integer.SIZE | word;
        }
        Arrays.sort(words);
        return words;
    }

    /** No product reaches the ceiling, which says how many can be added without a check for overflow. */
    private long weighedSum(int rowClass, long[] sharedCounts, long[] addedCounts, int shift, long ceiling) {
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
