package org.nqueens.internal.tiles;

import static org.nqueens.internal.tiles.keys.Weights.CLASSES;

import java.util.Arrays;
import org.nqueens.internal.plan.Meter;
import org.nqueens.internal.tiles.join.Cells;
import org.nqueens.internal.tiles.keys.Piece;

/**
 * Multiplies the two colours' counts key by key, and adds them up. Words of rows that share a shape in one colour have
 * their counts in the other added first, which saves more than half of the products.
 */
final class Product {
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
        long[] words = rowWordsByShapeAndClass();
        long[] sharedCounts = new long[shared.columns.count() + Cells.OVERRUN];
        long[] addedCounts = new long[added.columns.count() + Cells.OVERRUN];
        long total = 0;
        for (int from = 0, to = 0, run = 0; from < words.length; from = to) {
            int shapeAndClass = (int) (words[from] >> Integer.SIZE);
            while (to < words.length && words[to] >> Integer.SIZE == shapeAndClass) {
                to++;
            }
            if (run++ % stride == 0) {
                Arrays.fill(sharedCounts, 0);
                Arrays.fill(addedCounts, 0);
                shared.addCounts(shapeAndClass / CLASSES, cells, sharedCounts);
                for (int i = from; i < to; i++) {
                    added.addCounts(added.rows.ofWord((int) words[i]), cells, addedCounts);
                }
                long ceiling = Math.multiplyExact(cells.ceiling() * cells.ceiling(), to - from);
                total = Math.addExact(total, weighedSum(shapeAndClass % CLASSES, sharedCounts, addedCounts, ceiling));
            }
            meter.worked(share * (to - from) / words.length);
        }
        return total;
    }

    private long[] rowWordsByShapeAndClass() {
        int[] evens = piece.evenRows().sets();
        int[] odds = piece.oddRows().sets();
        long[] words = new long[piece.rowWords()];
        for (int word = 0; word < words.length; word++) {
            int rowClass = piece.weights().rowClass(evens[word / odds.length], odds[word % odds.length]);
            words[word] = (long) (shared.rows.ofWord(word) * CLASSES + rowClass) << Integer.SIZE | word;
        }
        Arrays.sort(words);
        return words;
    }

    /** No product reaches the ceiling, which says how many can be added without a check for overflow. */
    private long weighedSum(int rowClass, long[] sharedCounts, long[] addedCounts, long ceiling) {
        long sum = 0;
        for (int columnClass = 0; columnClass < CLASSES; columnClass++) {
            int weight = piece.weights().of(rowClass, columnClass);
            long[] pairs = columnShapes[columnClass];
            for (int from = 0, to; weight > 0 && from < pairs.length; from = to) {
                to = from + (int) Math.min(pairs.length - from, Long.MAX_VALUE / ceiling);
                sum = Math.addExact(sum, Math.multiplyExact(dot(pairs, from, to, sharedCounts, addedCounts), weight));
            }
        }
        return sum;
    }

    private static long dot(long[] pairs, int from, int to, long[] first, long[] second) {
        long sum = 0;
        for (int i = from; i < to; i++) {
            sum += first[(int) (pairs[i] >> Integer.SIZE)] * second[(int) pairs[i]];
        }
        return sum;
    }
}
