package org.nqueens.cli.format;

import java.math.BigInteger;
import java.util.Collections;
import java.util.Locale;
import org.nqueens.model.Subtotals;

/** Draws subtotals as an SVG, in which a square is the darker the more solutions have a queen on it. */
public final class HeatMap {
    private static final int LEAST_WIDTH = 520;
    private static final int MARGIN = 36;
    private static final int TOP = 78;
    private static final int LEGEND = 84;

    /** These grow steadily darker, so they read alike in grey and with any colour vision. */
    private static final int[] SCALE = {0xfdf3c8, 0xf6b95b, 0xdd6444, 0x98295c, 0x30123b};

    private static final String NONE = "#d5d9df";

    private final StringBuilder text = new StringBuilder();
    private final Subtotals subtotals;
    private final int base;
    private final int n;
    private final int rows;
    private final int side;

    // Of the subtotals above 0.
    private final BigInteger least;
    private final BigInteger most;

    private HeatMap(Subtotals subtotals, int base) {
        this.subtotals = subtotals;
        this.base = base;
        this.n = subtotals.n();
        this.rows = subtotals.counts().size() / n;
        this.side = (LEAST_WIDTH + n - 1) / n;
        this.most = Collections.max(subtotals.counts().values());
        this.least = subtotals.counts().values().stream()
                .filter(count -> count.signum() > 0)
                .reduce(most, BigInteger::min);
    }

    public static String of(SubtotalsText counts) {
        return new HeatMap(counts.subtotals(), counts.base()).draw();
    }

    private String draw() {
        int width = n * side + 2 * MARGIN;
        int height = TOP + rows * side + LEGEND;
        String title = "Solutions with a queen on each square" + (rows < n ? " of the first row" : "");
        line(
                "<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\" width=\"%d\" height=\"%d\" viewBox=\"0 0 %1$d %2$d\""
                        + " font-family=\"Helvetica, Arial, sans-serif\" font-size=\"12\" fill=\"#4a5260\">",
                width, height);
        line("<title>%s, N = %d</title>", title, n);
        line("<rect width=\"%d\" height=\"%d\" fill=\"#fff\"/>", width, height);
        line("<text x=\"%d\" y=\"26\" font-size=\"16\" font-weight=\"bold\" fill=\"#1d2430\">%s</text>", MARGIN, title);
        line("<text x=\"%d\" y=\"45\">N = %d, with %,d in all</text>", MARGIN, n, subtotals.total());
        for (int i = 0; i < n; i++) {
            label(MARGIN + i * side + side / 2, TOP - 7, "middle", Integer.toString(i + base));
        }
        for (int row = 0; row < rows; row++) {
            label(MARGIN - 7, TOP + row * side + side / 2 + 4, "end", Integer.toString(row + base));
            for (int column = 0; column < n; column++) {
                square(row, column);
            }
        }
        legend(TOP + rows * side + 20);
        return text.append("</svg>").toString();
    }

    private void square(int row, int column) {
        BigInteger count = subtotals.ofSquare(row, column);
        line(
                "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%3$d\" fill=\"%s\"><title>(%d,%d): %,d</title></rect>",
                MARGIN + column * side, TOP + row * side, side - 1, colourOf(count), row + base, column + base, count);
    }

    private String colourOf(BigInteger count) {
        if (count.signum() == 0) {
            return NONE;
        }
        double share = most.equals(least)
                ? 1
                : count.subtract(least).doubleValue() / most.subtract(least).doubleValue();
        int below = (int) Math.min(SCALE.length - 2, share * (SCALE.length - 1));
        double beyond = share * (SCALE.length - 1) - below;
        int colour = 0;
        for (int shift = 0; shift < 3 * Byte.SIZE; shift += Byte.SIZE) {
            double mixed =
                    (1 - beyond) * ((SCALE[below] >> shift) & 0xFF) + beyond * ((SCALE[below + 1] >> shift) & 0xFF);
            colour |= (int) Math.round(mixed) << shift;
        }
        return String.format(Locale.ROOT, "#%06x", colour);
    }

    private void legend(int y) {
        boolean hasNone = subtotals.counts().containsValue(BigInteger.ZERO);
        int left = MARGIN + (hasNone ? 60 : 0);
        int right = MARGIN + n * side - 1;
        if (hasNone) {
            line("<rect x=\"%d\" y=\"%d\" width=\"40\" height=\"16\" fill=\"%s\"/>", MARGIN, y, NONE);
            label(MARGIN + 20, y + 33, "middle", "none");
        }
        if (most.signum() == 0) {
            return;
        }
        line("<linearGradient id=\"scale\">");
        for (int stop = most.equals(least) ? SCALE.length - 1 : 0; stop < SCALE.length; stop++) {
            line("<stop offset=\"%d%%\" stop-color=\"#%06x\"/>", 100 * stop / (SCALE.length - 1), SCALE[stop]);
        }
        line("</linearGradient>");
        line("<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"16\" fill=\"url(#scale)\"/>", left, y, right - left);
        label(left, y + 33, "start", String.format(Locale.ROOT, "%,d", least));
        label(right, y + 33, "end", String.format(Locale.ROOT, "%,d", most));
    }

    private void label(int x, int y, String anchor, String label) {
        line("<text x=\"%d\" y=\"%d\" text-anchor=\"%s\">%s</text>", x, y, anchor, label);
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation would be a dependency.
    private void line(String format, Object... values) {
        text.append(String.format(Locale.ROOT, format, values)).append('\n');
    }
}
