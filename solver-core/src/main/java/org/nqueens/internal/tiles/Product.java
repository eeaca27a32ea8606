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

    /** For each class of the words of columns, their shapes in those two colours. */
    private final int[][] columnShapes = new int[CLASSES][];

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
            columnShapes[i] = new int[2 * piece.columnWords()];
        }
        for (int word = 0; word < piece.columnWords(); word++) {
            int columnClass = piece.weights().columnClass(evens[word / odds.length], odds[word % odds.length]);
            columnShapes[columnClass][lengths[columnClass]++] = shared.columns.ofWord(word);
            columnShapes[columnClass][lengths[columnClass]++] = added.columns.ofWord(word);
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
                total = Math.addExact(total, weighedSum(shapeAndClass % CLASSES, sharedCounts, addedCounts));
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

    private long weighedSum(int rowClass, long[] sharedCounts, long[] addedCounts) {
        long sum = 0;
        for (int columnClass = 0; columnClass < CLASSES; columnClass++) {
            int weight = piece.weights().of(rowClass, columnClass);
            if (weight > 0) {
                long products = dot(columnShapes[columnClass], sharedCounts, addedCounts);
                sum = Math.addExact(sum, Math.multiplyExact(products, weight));
            }
        }
        return sum;
    }

    private static long dot(int[] pairs, long[] first, long[] second) {
        long sum = 0;
        for (int i = 0; i < pairs.length; i += 2) {
            sum = Math.addExact(sum, Math.multiplyExact(first[pairs[i]], second[pairs[i + 1]]));
        }
        return sum;
    }
}
