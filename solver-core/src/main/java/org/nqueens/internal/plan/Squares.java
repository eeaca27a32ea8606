package org.nqueens.internal.plan;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.nqueens.model.Board;
import org.nqueens.model.Board.Square;
import org.nqueens.model.Breakdown;

/**
 * The squares that a breakdown counts. Of those that a symmetry of the board maps to each other, only the first is
 * counted. The plans for subtotals give unit u the square u modulo their number, so this order is frozen with them. Immutable.
 */
public final class Squares {
    private static final int SYMMETRIES = 8;

    private final int n;
    private final int rows;
    private final List<Square> counted = new ArrayList<>();

    /** For each open square of the breakdown, the counted one that has the same subtotal. */
    private final Map<Square, Square> alike = new HashMap<>();

    public Squares(Board board, Breakdown breakdown) {
        this.n = board.size();
        this.rows = breakdown == Breakdown.SQUARE ? n : 1;
        List<Square> open = new ArrayList<>();
        for (int square = 0; square < n * n; square++) {
            if (((board.openSquares(square / n) >>> (square % n)) & 1) == 1) {
                open.add(new Square(square / n, square % n));
            }
        }
        Set<Square> all = Set.copyOf(open);
        int[] symmetries = IntStream.range(0, SYMMETRIES)
                .filter(symmetry -> open.stream().allMatch(square -> all.contains(image(square, symmetry, n))))
                .toArray();
        for (Square square : open) {
            if (square.row() < rows && !alike.containsKey(square)) {
                counted.add(square);
                for (int symmetry : symmetries) {
                    alike.put(image(square, symmetry, n), square);
                }
            }
        }
        // Squares of one colour share the other colour's counts, so they are neighbours.
        counted.sort(Comparator.comparingInt(square -> (square.row() + square.column()) % 2));
    }

    /** The square under one of the eight rotations and reflections, of which 0 changes nothing. */
    public static Square image(Square square, int symmetry, int n) {
        int row = (symmetry & 1) == 0 ? square.row() : n - 1 - square.row();
        int column = (symmetry & 2) == 0 ? square.column() : n - 1 - square.column();
        return (symmetry & 4) == 0 ? new Square(row, column) : new Square(/* row= */ column, /* column= */ row);
    }

    public List<Square> counted() {
        return Collections.unmodifiableList(counted);
    }

    public Square ofUnit(int unit) {
        return counted.get(unit % counted.size());
    }

    /** The subtotals of all the breakdown's rows, given those of the counted squares. */
    public List<List<BigInteger>> spread(List<BigInteger> ofCounted) {
        IntFunction<List<BigInteger>> ofRow = row -> IntStream.range(0, n)
                .mapToObj(column -> alike.get(new Square(row, column)))
                .map(square -> square == null ? BigInteger.ZERO : ofCounted.get(counted.indexOf(square)))
                .toList();
        return IntStream.range(0, rows).mapToObj(ofRow).toList();
    }
}
