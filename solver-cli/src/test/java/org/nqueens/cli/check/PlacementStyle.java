package org.nqueens.cli.check;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * One way to write placements, with an oracle that knows the style and shares no code with {@code check}.
 *
 * @param before what stands before each placement, with @ for its number
 * @param value what a column, a square or a drawn sign looks like
 * @param decode the column in each row, from the values; -1 if a row has no single queen
 */
record PlacementStyle(
        String before,
        Function<int[], String> write,
        String after,
        Pattern value,
        Function<List<String>, int[]> decode) {
    static final List<PlacementStyle> ALL = List.of(
            columns("", "%d", " ", "\n"),
            columns("", "%d", ",", ",\r\n"),
            columns("", "\"%d\"", ";", "\n"),
            columns("| ", "%d", " | ", " |\n"),
            columns("", "[%d]", " ", "\n"),
            columns("[", "%d", ", ", "]\n"),
            columns("[\n  ", "%d", ",\n  ", "\n]\n"),
            columns("cols: ", "%d", " ", "\n"),
            columns("cols: [", "%d.0", ", ", "]\n"),
            columns("best found = [", "%d.", " ", "]\n"),
            columns("Found ", "%d", "\t", " in 3 ms\n"),
            columns("Solution @: ", "%d", " ", "\n"),
            columns("@) ", "%d", " ", "\n"),
            columns("Solution @:\n", "%d", " ", "\n\n"),
            columns("q = array1d(1..8, [", "%d", ", ", "]);\n----------\n"),
            columns("{\"schema\":1,\"columns\":[", "%d", ",", "]}\n"),
            digits(""),
            digits("Solution @: "),
            pairs("", "(%d,%d)", " ", "\n"),
            pairs("", "%d,%d", " ", "\n"),
            pairs("[", "[%d, %d]", ", ", "]\n"),
            pairs("", "%d,%d", "\n", "\n"),
            pairs("", "(%d, %d)", "\n", "\n\n"),
            pairs("Answer: @\n", "queen(%d,%d)", " ", "\n"),
            squares("", "%c%d", " "),
            squares("Solution @: ", "Q%c%d", ", "),
            squares("", "%c%d", "\n"),
            fen(),
            drawing("", "Q.", " ", "%s", "\n", "\n\n"),
            drawing("", "Q.", "", "%s", "\n", "\n"),
            drawing("Solution @:\n", "♛·", " ", "%s", "\n", "\n"),
            drawing("", "X#", "", "%s", "\n", "\n\n"),
            drawing("", "Q#", " ", "%s", "\n", "\n\n"),
            drawing("", "Q-", "", "%s", "\n", "\n\n"),
            drawing("", "*-", " ", "%s", "\n", "\n\n"),
            drawing("", "Q.", "|", "9|%s|", "\n", "\n  a b c d\n"),
            drawing("+---+---+\n", "Q_", " | ", "| %s |", "\n+===+===+\n", "\n+---+---+\n"),
            drawing("[", "Q.", "", "\"%s\"", ", ", "]\n"),
            drawing("", "10", " ", "%s", "\n", "\n\n"),
            drawing("", "10", "", "%s", "\n", "\n\n"),
            drawing("[", "10", ", ", "[%s]", ",\n ", "]\n"));

    /** Whether the text, which this style wrote and something may have damaged, shows a solution. Returns N, or 0. A line with == is a rule. */
    int sizeIfSolution(String text) {
        int[] columns = decode.apply(value.matcher(text.replaceAll(".*==.*", ""))
                .results()
                .map(MatchResult::group)
                .toList());
        return isSolution(columns) ? columns.length : 0;
    }

    static boolean isSolution(int[] columns) {
        for (int row = 0; row < columns.length; row++) {
            for (int above = 0; above < row; above++) {
                if (columns[above] == columns[row] || Math.abs(columns[above] - columns[row]) == row - above) {
                    return false;
                }
            }
        }
        return IntStream.of(columns).allMatch(column -> column >= 0 && column < columns.length);
    }

    private static String join(int count, String gap, IntFunction<String> item) {
        return IntStream.range(0, count).mapToObj(item).collect(joining(gap));
    }

    private static int number(String text) {
        double value = Double.parseDouble(text);
        return value == Math.rint(value) ? (int) value : -1;
    }

    private static int[] numbers(List<String> values) {
        return values.stream().mapToInt(PlacementStyle::number).toArray();
    }

    private static PlacementStyle columns(String before, String item, String gap, String after) {
        return new PlacementStyle(
                before,
                columns -> join(columns.length, gap, row -> item.formatted(columns[row])),
                after,
                Pattern.compile("-?\\d+(\\.\\d+)?"),
                PlacementStyle::numbers);
    }

    private static PlacementStyle digits(String before) {
        return new PlacementStyle(
                before,
                columns -> join(columns.length, "", row -> String.valueOf(columns[row])),
                "\n",
                Pattern.compile("\\d"),
                PlacementStyle::numbers);
    }

    private static PlacementStyle pairs(String before, String item, String gap, String after) {
        return new PlacementStyle(
                before,
                columns -> join(columns.length, gap, row -> item.formatted(row, columns[row])),
                after,
                // Beside facts, a number outside their brackets is only text.
                Pattern.compile("-?\\d+(\\.\\d+)?" + (item.startsWith("queen") ? "(?=[^(]*[)\\]])" : "")),
                values -> ofPairs(numbers(values)));
    }

    private static int[] ofPairs(int[] pairs) {
        int[] columns = new int[(pairs.length + 1) / 2];
        Arrays.fill(columns, -1);
        for (int i = 0; i + 1 < pairs.length; i += 2) {
            if (pairs[i] >= 0 && pairs[i] < columns.length) {
                columns[pairs[i]] = pairs[i + 1];
            }
        }
        return columns;
    }

    private static PlacementStyle squares(String before, String item, String gap) {
        return new PlacementStyle(
                before,
                columns -> join(columns.length, gap, row -> item.formatted('a' + columns[row], columns.length - row)),
                "\n",
                Pattern.compile("[a-z]\\d+"),
                values -> ofPairs(values.stream()
                        .flatMapToInt(square ->
                                IntStream.of(values.size() - number(square.substring(1)), square.charAt(0) - 'a'))
                        .toArray()));
    }

    private static PlacementStyle fen() {
        return new PlacementStyle(
                "",
                columns -> join(columns.length, "/", row -> columns[row] + "Q" + (columns.length - 1 - columns[row]))
                        .replace("0", ""),
                "\n",
                Pattern.compile("\\d+|Q"),
                values -> ofSigns(
                        values.stream()
                                .map(part -> part.equals("Q") ? part : ".".repeat(Math.min(99, number(part))))
                                .collect(joining()),
                        "Q"));
    }

    /** The signs are the queen's and the empty square's. An x is a blocked square, and any drawing may have a Q or a 1. */
    private static PlacementStyle drawing(
            String before, String signs, String gap, String row, String betweenRows, String after) {
        return new PlacementStyle(
                before,
                columns -> join(
                        columns.length,
                        betweenRows,
                        y -> row.formatted(join(columns.length, gap, x -> "" + signs.charAt(x == columns[y] ? 0 : 1)))),
                after,
                Pattern.compile((gap.isEmpty() ? "[" : "(?!0\\d)[")
                        + Pattern.quote(signs)
                        + (signs.equals("10") ? "Q]" : "Qx.01-]")),
                values -> ofSigns(String.join("", values), signs.charAt(0) + "Q1"));
    }

    private static int[] ofSigns(String signs, String queens) {
        int n = (int) Math.sqrt(signs.length());
        int[] columns = new int[n];
        for (int row = 0; row < n; row++) {
            String marks = signs.substring(row * n, row * n + n).replaceAll("[" + Pattern.quote(queens) + "]", "Q");
            boolean isWhole = n * n == signs.length() && marks.indexOf('Q') == marks.lastIndexOf('Q');
            columns[row] = isWhole ? marks.indexOf('Q') : -1;
        }
        return columns;
    }

    @Override
    public String toString() {
        return before + write.apply(new int[] {1, 3, 0, 2}) + after;
    }
}
