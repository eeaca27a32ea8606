package org.nqueens.cli.format;

import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.nqueens.cli.io.Json;
import org.nqueens.cli.io.Names;
import org.nqueens.model.Board;
import org.nqueens.model.Breakdown;
import org.nqueens.model.Subtotals;

/**
 * Writes subtotals, alike for {@code count} and {@code merge}.
 *
 * @param base the number of the first row and column
 */
public record SubtotalsText(Subtotals subtotals, Board board, int base) {
    /** A line for each row of squares, or else for each name. */
    public Stream<String> lines() {
        return isBySquare()
                ? rows().map(row -> String.join(" ", row))
                : named().entrySet().stream().map(count -> count.getKey() + " " + count.getValue());
    }

    /** A square's name is its row and its column, which makes two fields. */
    public Stream<String> csv() {
        String names = switch (subtotals.breakdown()) {
            case NONE -> "name";
            case FIRST_COLUMN -> "column";
            case SQUARE -> "row,column";
        };
        return Stream.concat(
                Stream.of(names + ",count"),
                named().entrySet().stream().map(count -> count.getKey() + "," + count.getValue()));
    }

    public Json addTo(Json line) {
        line.text("by", subtotals.breakdown() == Breakdown.NONE ? "symmetry" : Names.of(subtotals.breakdown()));
        if (isBySquare()) {
            return line.table("counts", rows().toList());
        }
        Json counts = new Json();
        named().forEach(counts::text);
        return line.object("counts", counts);
    }

    /** What was checked. */
    public String sum() {
        return (isBySquare() ? "every row and column adds up to " : "the sum is ")
                + subtotals.total()
                + (board.isEmpty() ? "; " + Names.agreement(subtotals.matchesPublished()) : "");
    }

    private boolean isBySquare() {
        return subtotals.breakdown() == Breakdown.SQUARE;
    }

    private Stream<List<String>> rows() {
        return IntStream.range(0, subtotals.n())
                .mapToObj(row -> IntStream.range(0, subtotals.n())
                        .mapToObj(column -> subtotals.ofSquare(row, column).toString())
                        .toList());
    }

    private Map<String, BigInteger> named() {
        if (subtotals.breakdown() == Breakdown.NONE) {
            return subtotals.counts();
        }
        Map<String, BigInteger> named = new LinkedHashMap<>();
        for (int square = 0, n = subtotals.n(); square < subtotals.counts().size(); square++) {
            String row = isBySquare() ? (square / n + base) + "," : "";
            named.put(row + (square % n + base), subtotals.ofSquare(square / n, square % n));
        }
        return named;
    }
}
