package org.nqueens.cli.format;

import java.util.function.Consumer;
import org.nqueens.model.Solution;

/** Writes solutions in a text format. */
public record SolutionText(Format format, Marks marks) {
    /** In parts, as the largest solution would take 80 MB. */
    public void write(Solution solution, Consumer<byte[]> out) {
        Ascii text = new Ascii(out);
        append(solution.toArray(), text);
        out.accept(text.take());
    }

    void append(int[] columns, Ascii text) {
        switch (format) {
            case COLUMNS -> text.numbers(columns, marks.base(), ' ', '\n');
            case JSON -> {
                text.add(Format.JSON_START).number(columns.length).add(",\"columns\":[");
                text.numbers(columns, marks.base(), ',', ']').add("}\n");
            }
            case BOARD -> {
                for (int row = 0; row < columns.length; row++) {
                    drawRow(row, columns[row], columns.length, text);
                }
            }
            case MATRIX -> {
                for (int row = 0; row < columns.length; row++) {
                    text.add(row == 0 ? "[[" : " [").repeat("0, ", columns[row]).add("1");
                    text.repeat(", 0", columns.length - 1 - columns[row]);
                    text.add(row == columns.length - 1 ? "]]\n" : "],\n");
                }
            }
            case SVG -> throw new IllegalStateException("a picture is drawn whole");
        }
    }

    private void drawRow(int row, int queen, int n, Ascii text) {
        if (marks.board() == null) {
            text.repeat(". ", queen).add("Q").repeat(" .", n - 1 - queen).add("\n");
            return;
        }
        for (int column = 0; column < n; column++) {
            text.add(
                    marks.isGiven(row, column)
                            ? "G"
                            : column == queen ? "Q" : marks.isBlocked(row, column) ? "x" : ".");
            text.add(column < n - 1 ? " " : "\n");
        }
    }
}
