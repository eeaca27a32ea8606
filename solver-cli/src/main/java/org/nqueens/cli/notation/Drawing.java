package org.nqueens.cli.notation;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.nqueens.model.Board;

/** A square of signs, with the line on which it starts. */
record Drawing(long line, List<int[]> rows) {
    /** {@code G} is how a given queen is drawn. */
    static final String QUEENS = "QqG♛♕👑";

    static final String EMPTIES = ".·_-□◻⬜" + DrawnLine.BLANK;
    static final String BLOCKS = "xX";

    List<Board.Square> squaresWith(String signs) {
        List<Board.Square> squares = new ArrayList<>();
        for (int row = 0; row < rows.size(); row++) {
            for (int column = 0; column < rows.size(); column++) {
                if (signs.indexOf(rows.get(row)[column]) >= 0) {
                    squares.add(new Board.Square(row, column));
                }
            }
        }
        return squares;
    }

    /** The queens are the usual signs if any is there, and otherwise the one rare sign. */
    Placement asPlacement() {
        List<Board.Square> queens = squaresWith(QUEENS + "1");
        int n = rows.size();
        if (queens.isEmpty()) {
            String rare = otherSigns(EMPTIES + "0", n * 3 / 2);
            requireNone(rare.codePoints().count() > 1 ? rare : "");
            queens = squaresWith(rare);
        } else {
            requireNone(otherSigns("01" + EMPTIES + QUEENS + BLOCKS, n));
        }
        boolean isMatrix = IntStream.of(rows.get(0)).allMatch(Character::isDigit);
        return Placement.of(line, isMatrix ? Placement.Notation.MATRIX : Placement.Notation.DRAWING, n, queens);
    }

    /** The signs besides the known ones that stand on at most so many squares. */
    String otherSigns(String known, int most) {
        Map<Integer, Integer> counts = new TreeMap<>();
        for (int[] row : rows) {
            for (int sign : row) {
                if (known.indexOf(sign) < 0) {
                    counts.merge(sign, 1, Integer::sum);
                }
            }
        }
        StringBuilder signs = new StringBuilder();
        counts.values().removeIf(count -> count > most);
        counts.keySet().forEach(signs::appendCodePoint);
        return signs.toString();
    }

    void requireNone(String unclearSigns) {
        if (!unclearSigns.isEmpty()) {
            throw new BadLine(
                    line,
                    "in this board it is unclear what " + BadLine.quote(unclearSigns)
                            + " stands for; draw queens as Q, empty squares as . and blocked ones as x");
        }
    }
}
