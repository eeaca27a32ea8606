package org.nqueens.cli.notation;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.nqueens.cli.format.Format;
import org.nqueens.internal.text.Plural;
import org.nqueens.model.Board;

/** Gathers rows of squares into square boards, and tells from a whole board which sign is the queen. */
final class Drawings {
    private static final Pattern RANKS =
            Pattern.compile("^[\\s|]*+\\d++(?:[:)]|(?=[\\s|│]))|(?<=[\\s|│])\\d++[\\s|]*+$");
    private static final Pattern QUEEN_AMONG_ZEROS =
            Pattern.compile("(?=(?:[^0]*+0){3})(?=.*?[QqXx♛♕])[0QqXx♛♕\\s,;|\\[\\]\"']*+");
    private static final Pattern QUEEN_AMONG_BLANKS =
            Pattern.compile("[\\s\\d]*+(?=(?:[^|│,;]*+.){3})[|│,; ]*+[QqXx*♛♕][|│,;\\s]*+");

    private final Reading reading;
    private final Consumer<Placement> sink;
    private final List<int[]> rows = new ArrayList<>();
    private int[] lastRow = new int[0];
    private long firstLine;
    private Placement.Notation notation = Placement.Notation.DRAWING;

    Drawings(Reading reading, Consumer<Placement> sink) {
        this.reading = reading;
        this.sink = sink;
    }

    /** The line's squares without ranks, and with a sign in each empty one; or null if it holds anything else. */
    static @Nullable String squaresOf(String written) {
        // Brackets may stand around each square, and Java prints a list of rows without quotes.
        String line = written.matches("\\s*+(\\[.] ?){3,}+\\s*+")
                ? written.replaceAll("] ?\\[|[\\[\\]]", "|")
                : written.replaceAll("(?<=\\[|, )[.Qq]{4,}+(?=[,\\]])", "\"$0\"");
        if (QUEEN_AMONG_ZEROS.matcher(line).matches()) {
            return line.replace('0', '.');
        }
        String text = RANKS.matcher(line).replaceAll("");
        if (QUEEN_AMONG_BLANKS.matcher(line).matches()) {
            text = text.replaceAll("(?<=[|│]) *(?=[|│])|(?<=^|[,;]) *(?=[,;]|$)", ".");
        }
        return Signs.areSquares(text) ? text : null;
    }

    boolean isOpen() {
        return !rows.isEmpty();
    }

    /** Whether a line of dashes may be a row, and no rule: by the open board, or else by the one before. */
    boolean takes(String line) {
        int[] signs = line.codePoints().filter(c -> !Signs.isSeparator(c)).toArray();
        int[] like = isOpen() ? rows.get(0) : lastRow;
        boolean startsBoard = reading.isBoard() && !isOpen() && line.matches("\\s*+(-++|_++)\\s*+");
        return startsBoard
                || (signs.length == like.length && IntStream.of(signs).allMatch(sign -> has(like, sign)));
    }

    private static boolean has(int[] row, int wanted) {
        return IntStream.of(row).anyMatch(sign -> sign == wanted);
    }

    void add(long line, int[] signs, Placement.Notation kind) {
        // On a board to complete, a row of zeros or of blocks may stand among any others.
        boolean isOther =
                !reading.isBoard() && isOpen() && (kind != notation || (holdsNothing() && !has(signs, rows.get(0)[0])));
        if (isOther || (holdsNothing() && signs.length != rows.get(0).length)) {
            end();
        }
        if (!isOpen()) {
            firstLine = line;
            notation = kind;
        } else if (signs.length != rows.get(0).length) {
            throw new BadLine(
                    line,
                    "this row has " + signs.length + " squares, but the first row of its board, on line " + firstLine
                            + ", has " + rows.get(0).length);
        }
        if (signs.length > Format.MAX_DRAWN_N) {
            throw new BadLine(line, "a drawing or matrix may be at most " + Format.MAX_DRAWN_N + " squares wide");
        }
        rows.add(signs);
        lastRow = holdsNothing() ? lastRow : signs;
        if (rows.size() == signs.length) {
            emit();
        }
    }

    /** One line of one sign, as of dots or stars, is an ornament. */
    private boolean holdsNothing() {
        return rows.size() == 1
                && IntStream.of(rows.get(0)).distinct().count() == 1
                && !Signs.isIn(Signs.QUEENS, rows.get(0)[0]);
    }

    void end() {
        if (isOpen() && !holdsNothing()) {
            throw new BadLine(
                    firstLine,
                    "the board that starts here is " + rows.get(0).length + " squares wide, but ends after "
                            + Plural.of(rows.size(), "row"));
        }
        rows.clear();
    }

    private void emit() {
        int n = rows.size();
        if (n == 1 && !reading.isBoard() && holdsNothing()) {
            rows.clear();
            return;
        }
        String queenSigns = queenSigns();
        List<Board.Square> queens = new ArrayList<>();
        List<Board.Square> blocked = new ArrayList<>();
        for (int row = 0; row < n; row++) {
            for (int column = 0; column < n; column++) {
                if (Signs.isIn(queenSigns, rows.get(row)[column])) {
                    queens.add(new Board.Square(row, column));
                } else if (reading.isBoard() && Signs.isIn(Signs.BLOCKS, rows.get(row)[column])) {
                    blocked.add(new Board.Square(row, column));
                }
            }
        }
        rows.clear();
        sink.accept(Placement.of(firstLine, notation, n, queens, blocked));
    }

    /** The usual signs if any is there. Otherwise the one sign that is neither usual for empty nor on most squares. */
    private String queenSigns() {
        Map<Integer, Integer> counts = new TreeMap<>();
        rows.forEach(row -> IntStream.of(row).forEach(sign -> counts.merge(sign, 1, Integer::sum)));
        boolean isUsual =
                reading.isBoard() || counts.keySet().stream().anyMatch(sign -> Signs.isIn(Signs.QUEENS, sign));
        counts.keySet()
                .removeIf(sign -> Signs.isIn(Signs.EMPTIES + (isUsual ? Signs.QUEENS + Signs.BLOCKS : ""), sign));
        // On a board to complete, any other sign might mean a queen or a block.
        int most = reading.isBoard() ? Integer.MAX_VALUE : isUsual ? rows.size() : rows.size() * 3 / 2;
        int[] rare = counts.keySet().stream()
                .filter(sign -> counts.getOrDefault(sign, 0) <= most)
                .mapToInt(sign -> sign)
                .toArray();
        if (rare.length > (isUsual ? 0 : 1)) {
            throw new BadLine(
                    firstLine,
                    "in this board it is unclear what " + BadLine.quote(new String(rare, 0, rare.length))
                            + " stands for; draw queens as Q, empty squares as . and blocked ones as x");
        }
        return isUsual ? Signs.QUEENS : new String(rare, 0, rare.length);
    }
}
