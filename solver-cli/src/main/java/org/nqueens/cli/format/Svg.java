package org.nqueens.cli.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Locale;
import org.nqueens.model.Solution;

/**
 * Draws one board with its rows and columns numbered, or a sheet of boards with their columns as captions. It uses
 * only plain shapes, which slide programs import whole, and no font for the queen.
 */
public final class Svg {
    public static final int MAX_BOARDS = 1000;

    /** The side of a square, in the picture's own units. */
    public static final int SQUARE = 100;

    /** Past this size, numbers along the edge would be too small to read. */
    private static final int MOST_NUMBERED = 32;

    private static final int BOARD_PIXELS = 640;
    private static final int SHEET_BOARD_PIXELS = 260;
    private static final int LEAST_SQUARE_PIXELS = 8;

    private static final String QUEEN = """
            <g id="queen" fill="#1c1b22" stroke="#1c1b22" stroke-width="3" stroke-linejoin="round">
            <path d="M29 68L16 33L33 52L32 23L44 49L50 18L56 49L68 23L67 52L84 33L71 68Z"/>
            <circle cx="15" cy="30" r="4"/><circle cx="32" cy="20" r="4"/><circle cx="50" cy="15" r="4"/>
            <circle cx="68" cy="20" r="4"/><circle cx="85" cy="30" r="4"/>
            <path d="M30 73H70L71 77H29ZM27 82H73L76 88H24Z"/>
            </g>
            """;

    private final StringBuilder text = new StringBuilder();
    private final int n;
    private final int side;
    private final Marks marks;

    private Svg(int n, Marks marks) {
        this.marks = marks;
        this.n = n;
        this.side = n * SQUARE;
    }

    /** Draws one or more solutions of one size. */
    public static byte[] of(List<Solution> solutions, Marks marks) {
        Svg svg = new Svg(solutions.get(0).size(), marks);
        if (solutions.size() == 1) {
            svg.drawSingle(solutions.get(0));
        } else {
            svg.drawSheet(solutions);
        }
        return svg.text.append("</svg>\n").toString().getBytes(UTF_8);
    }

    private void drawSingle(Solution solution) {
        int frame = Math.max(50, side / 40);
        int whole = side + 2 * frame;
        start(whole, whole, BOARD_PIXELS, "A solution for N = " + n);
        line("<rect width=\"%d\" height=\"%d\" rx=\"%d\" fill=\"#4a3526\"/>", whole, whole, frame / 4);
        board(solution, frame, frame);
        if (n <= MOST_NUMBERED) {
            int font = frame * 3 / 5;
            line("<g fill=\"#f0dcb8\" font-size=\"%d\">", font);
            for (int i = 0; i < n; i++) {
                int middle = frame + i * SQUARE + SQUARE / 2;
                label(middle, frame / 2 + font / 3, i + marks.base());
                label(frame / 2, middle + font / 3, i + marks.base());
            }
            line("</g>");
        }
    }

    private void drawSheet(List<Solution> solutions) {
        int across = across(solutions.size());
        int down = (solutions.size() + across - 1) / across;
        int gap = side / 8;
        int font = Math.min(
                side / 14, side * 8 / 5 / marks.columnsOf(solutions.get(0)).length());
        int width = across * (side + gap) + gap;
        int height = down * (side + gap + font) + gap;
        start(width, height, SHEET_BOARD_PIXELS, solutions.size() + " solutions for N = " + n);
        line("<rect width=\"%d\" height=\"%d\" fill=\"#fff\"/>", width, height);
        line("<g fill=\"#4a3526\" font-size=\"%d\">", font);
        for (int i = 0; i < solutions.size(); i++) {
            int x = gap + i % across * (side + gap);
            int y = gap + i / across * (side + gap + font);
            int rim = side / 80;
            line("<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%3$d\"/>", x - rim, y - rim, side + 2 * rim);
            board(solutions.get(i), x, y);
            label(x + side / 2, y + side + rim + font * 4 / 3, marks.columnsOf(solutions.get(i)));
        }
        line("</g>");
    }

    /** A little wider than high, with a full last row if some such width gives one. */
    private static int across(int boards) {
        int least = (int) Math.ceil(Math.sqrt(boards));
        for (int across = least; across <= least * 3 / 2; across++) {
            if (boards % across == 0) {
                return across;
            }
        }
        return least;
    }

    private void start(int width, int height, int boardPixels, String title) {
        double scale = (double) Math.max(boardPixels, n * LEAST_SQUARE_PIXELS) / side;
        line(
                "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" role=\"img\""
                        + " width=\"%.0f\" height=\"%.0f\" viewBox=\"0 0 %d %d\""
                        + " font-family=\"Helvetica, Arial, sans-serif\" text-anchor=\"middle\">",
                width * scale, height * scale, width, height);
        line("<title>%s</title>", title);
        text.append("<defs>\n").append(QUEEN);
        line("<g id=\"squares\"><rect width=\"%d\" height=\"%1$d\" fill=\"#f0dcb8\"/>", side);
        // Odd rows and odd columns cancel where they cross, which leaves the dark squares.
        text.append("<path fill=\"#bd9265\" fill-rule=\"evenodd\" d=\"M0 0");
        for (int edge = SQUARE; edge < side; edge += 2 * SQUARE) {
            text.append(String.format(Locale.ROOT, "M0 %dh%dv%dH0zM%1$d 0v%2$dh%3$dV0z", edge, side, SQUARE));
        }
        text.append("\"/>");
        for (int square = 0; marks.board() != null && square < n * n; square++) {
            mark(square / n, square % n);
        }
        line("</g>\n</defs>");
    }

    /** A given queen stands on blue, and a blocked square is dark with a cross. */
    private void mark(int row, int column) {
        int x = column * SQUARE;
        int y = row * SQUARE;
        if (marks.isGiven(row, column)) {
            line("<path class=\"given\" fill=\"#7fb2e0\" d=\"M%d %dh100v100h-100z\"/>", x, y);
        } else if (marks.isBlocked(row, column)) {
            line("<path class=\"blocked\" fill=\"#6e6259\" d=\"M%d %dh100v100h-100z\"/>", x, y);
            line("<path stroke=\"#f0dcb8\" stroke-width=\"6\" d=\"M%d %dm30 30l40 40m0-40l-40 40\"/>", x, y);
        }
    }

    private void board(Solution solution, int x, int y) {
        line("<g class=\"board\" data-n=\"%d\" transform=\"translate(%d %d)\"><use xlink:href=\"#squares\"/>", n, x, y);
        for (int row = 0; row < n; row++) {
            line("<use xlink:href=\"#queen\" x=\"%d\" y=\"%d\"/>", solution.column(row) * SQUARE, row * SQUARE);
        }
        line("</g>");
    }

    private void label(int x, int y, Object label) {
        line("<text x=\"%d\" y=\"%d\">%s</text>", x, y, label);
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation would be a dependency.
    private void line(String format, Object... values) {
        text.append(String.format(Locale.ROOT, format, values)).append('\n');
    }
}
