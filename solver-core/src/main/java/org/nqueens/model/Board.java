package org.nqueens.model;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A square board on which some queens may be given, and some squares blocked. Rows count from 0 at the top, and columns
 * from 0 at the left. Given queens that attack each other, or one on a blocked square, make a board with no solution.
 * Immutable.
 */
public final class Board implements Serializable {
    private static final long serialVersionUID = 1L;

    /**
     * A place on a board.
     *
     * @param row from 0 at the top
     * @param column from 0 at the left
     */
    public record Square(int row, int column) {}

    // For each row, a bit for each column.
    private final int[] queens;
    private final int[] blocked;
    private final int[] open;

    private Board(int[] queens, int[] blocked, int[] open) {
        this.queens = queens;
        this.blocked = blocked;
        this.open = open;
    }

    /**
     * Returns the board of {@code n} by {@code n} squares with nothing on it.
     *
     * @throws BadInputException unless {@code n} is from 1 to 32
     */
    public static Board empty(int n) {
        Limit.SIZE.require("N", n);
        int[] open = new int[n];
        Arrays.fill(open, -1 >>> -n);
        return new Board(new int[n], new int[n], open);
    }

    /**
     * Returns this board with a queen that every solution must have.
     *
     * @throws BadInputException if the square is off the board
     */
    public Board withQueen(int row, int column) {
        int queen = bit(row, column);
        Board next = new Board(queens.clone(), blocked, open.clone());
        next.queens[row] |= queen;
        for (int other = 0; other < size(); other++) {
            int distance = Math.abs(other - row);
            next.open[other] &= distance == 0 ? queen : ~(queen | queen << distance | queen >>> distance);
        }
        return next;
    }

    /**
     * Returns this board with a square on which no queen may stand. Queens still attack across it.
     *
     * @throws BadInputException if the square is off the board
     */
    public Board withBlock(int row, int column) {
        int block = bit(row, column);
        Board next = new Board(queens, blocked.clone(), open.clone());
        next.blocked[row] |= block;
        next.open[row] &= ~block;
        return next;
    }

    private int bit(int row, int column) {
        Limit lines = new Limit(0, size() - 1);
        lines.require("a row", row);
        lines.require("a column", column);
        return 1 << column;
    }

    /** Returns N. */
    public int size() {
        return open.length;
    }

    /** Returns whether a queen is given on the square. */
    public boolean hasQueen(int row, int column) {
        return (bit(row, column) & queens[row]) != 0;
    }

    /** Returns whether the square is blocked. */
    public boolean isBlocked(int row, int column) {
        return (bit(row, column) & blocked[row]) != 0;
    }

    /** Returns the squares of a row that are neither blocked nor attacked by a given queen, with bit c for column c. */
    public int openSquares(int row) {
        return open[row];
    }

    /** Returns whether every square is open. Only such a board has symmetry, and a published total. */
    public boolean isEmpty() {
        for (int squares : open) {
            if (Integer.bitCount(squares) < size()) {
                return false;
            }
        }
        return true;
    }

    /** Returns the given queens, row by row. */
    public List<Square> queens() {
        List<Square> squares = new ArrayList<>();
        for (int row = 0; row < size(); row++) {
            for (int rest = queens[row]; rest != 0; rest &= rest - 1) {
                squares.add(new Square(row, Integer.numberOfTrailingZeros(rest)));
            }
        }
        return squares;
    }

    /** Returns the board with rows and columns exchanged. */
    public Board transposed() {
        Board flipped = empty(size());
        for (int row = 0; row < size(); row++) {
            for (int column = 0; column < size(); column++) {
                flipped = hasQueen(row, column) ? flipped.withQueen(/* row= */ column, /* column= */ row) : flipped;
                flipped = isBlocked(row, column) ? flipped.withBlock(/* row= */ column, /* column= */ row) : flipped;
            }
        }
        return flipped;
    }

    /** Returns whether the other is a board with the same open squares, and so the same solutions. */
    @Override
    @SuppressWarnings("exports") // Callers need not have the nullness annotations.
    public boolean equals(@Nullable Object other) {
        return other instanceof Board that && Arrays.equals(open, that.open);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(open);
    }

    /** Returns each row's {@link #openSquares} in hexadecimal, with commas between them, as a ledger has them. */
    @Override
    public String toString() {
        return Arrays.stream(open).mapToObj(Integer::toHexString).collect(Collectors.joining(","));
    }
}
