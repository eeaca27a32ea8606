package org.nqueens.internal.tiles.draw;

import java.util.Arrays;
import org.nqueens.internal.tiles.keys.KeyCounts;
import org.nqueens.internal.tiles.keys.Piece;
import org.nqueens.internal.tiles.keys.Weights;

/** The counts and weights of the keys that have one word of rows. It serves one task. */
final class KeyRow {
    private final KeyCounts counts;
    private final int[] blackRows;
    private final int[] whiteRows;
    private final int[] blackColumns;
    private final int[] whiteColumns;

    /** For each class of rows, and each word of columns. */
    private final int[][] allWeights;

    // For each shape of columns.
    private final long[] black;
    private final long[] white;

    private int[] weights;

    KeyRow(KeyCounts counts) {
        Piece piece = counts.piece();
        this.counts = counts;
        this.blackRows = counts.black().shapesOfRows();
        this.whiteRows = counts.white().shapesOfRows();
        this.blackColumns = counts.black().shapesOfColumns();
        this.whiteColumns = counts.white().shapesOfColumns();
        this.black = new long[counts.black().columnShapes()];
        this.white = new long[counts.white().columnShapes()];
        this.allWeights = new int[Weights.CLASSES][piece.columnWords()];
        for (int word = 0; word < piece.columnWords(); word++) {
            int columnClass = piece.columnClass(word);
            for (int rowClass = 0; rowClass < Weights.CLASSES; rowClass++) {
                allWeights[rowClass][word] = piece.weights().of(rowClass, columnClass);
            }
        }
        this.weights = allWeights[0];
    }

    /** Returns the ranks of all the row's keys. An overflow would show in the unit's value, which is checked. */
    long turnTo(int rowWord) {
        Arrays.fill(black, 0);
        Arrays.fill(white, 0);
        counts.black().addCounts(blackRows[rowWord], black, 0);
        counts.white().addCounts(whiteRows[rowWord], white, 0);
        weights = allWeights[counts.piece().rowClass(rowWord)];
        long ranks = 0;
        for (int word = 0; word < weights.length; word++) {
            ranks += ranks(word);
        }
        return ranks;
    }

    long black(int columnWord) {
        return black[blackColumns[columnWord]];
    }

    long white(int columnWord) {
        return white[whiteColumns[columnWord]];
    }

    long ranks(int columnWord) {
        return weights[columnWord] * black(columnWord) * white(columnWord);
    }
}
