package org.nqueens.internal.tiles.keys;

import java.util.function.IntFunction;

/**
 * One colour's counts for the keys of a piece. They form a table with an entry for each shape of rows and each shape of
 * columns, where words that are known to count alike share a shape. Thread-safe.
 */
public interface ColourCounts {
    /** For each of the piece's words of rows, the number of its shape. It is worked out anew for each call. */
    int[] shapesOfRows();

    /** The same for the words of columns. */
    int[] shapesOfColumns();

    int rowShapes();

    int columnShapes();

    /** No count is as large as this. */
    long ceiling();

    /** Adds the counts of one shape of rows, shifted left, to a sum for each shape of columns. */
    void addCounts(int rowShape, long[] sums, int shift);

    /** Gives for a word of rows its count with each word of columns. */
    default IntFunction<long[]> byWord() {
        int[] rows = shapesOfRows();
        int[] columns = shapesOfColumns();
        return rowWord -> {
            long[] ofShapes = new long[columnShapes()];
            addCounts(rows[rowWord], ofShapes, 0);
            long[] ofWords = new long[columns.length];
            for (int word = 0; word < ofWords.length; word++) {
                ofWords[word] = ofShapes[columns[word]];
            }
            return ofWords;
        };
    }
}
