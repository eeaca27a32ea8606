package org.nqueens.internal.backtrack;

import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.nqueens.model.Board;

/**
 * The solutions that keep to a set of allowed squares, each of which stands for {@code weight} solutions. Placing a
 * queen is banning squares too, so kernels need to know nothing of prefixes or symmetry. Immutable.
 */
final class Search {
    private final int[] allowed;
    private final int weight;

    private Search(int[] allowed, int weight) {
        this.allowed = allowed;
        this.weight = weight;
    }

    static Search wholeBoard(int n) {
        int[] allowed = new int[n];
        Arrays.fill(allowed, allColumns(n));
        return new Search(allowed, 1);
    }

    static Search of(Board board) {
        int[] allowed = new int[board.size()];
        Arrays.setAll(allowed, board::openSquares);
        return new Search(allowed, 1);
    }

    static int allColumns(int n) {
        return -1 >>> (Integer.SIZE - n);
    }

    int n() {
        return allowed.length;
    }

    int weight() {
        return weight;
    }

    /** The row's allowed squares, with bit c for column c. */
    int allowed(int row) {
        return allowed[row];
    }

    boolean hasEmptyRow() {
        for (int squares : allowed) {
            if (squares == 0) {
                return true;
            }
        }
        return false;
    }

    String asPart() {
        return "weight " + weight + ": squares "
                + IntStream.of(allowed).mapToObj(Integer::toHexString).collect(Collectors.joining(","));
    }

    Search weighing(int newWeight) {
        return new Search(allowed, newWeight);
    }

    Search without(int row, int columns) {
        int[] left = allowed.clone();
        left[row] &= ~columns;
        return new Search(left, weight);
    }

    Search withQueen(int row, int column) {
        int queen = 1 << column;
        int[] left = allowed.clone();
        for (int other = 0; other < left.length; other++) {
            int distance = Math.abs(other - row);
            left[other] &= distance == 0 ? queen : ~(queen | queen << distance | queen >>> distance);
        }
        return new Search(left, weight);
    }
}
