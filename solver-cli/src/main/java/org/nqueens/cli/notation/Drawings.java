package org.nqueens.cli.notation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.nqueens.cli.format.Format;
import org.nqueens.internal.text.Plural;
import org.nqueens.model.Board;

/** Gathers rows of squares into square boards, and tells from a whole board which sign is the queen. */
final class Drawings {
    private static final Pattern RULE = Pattern.compile("(?=.*?([-=_*~`])\\1\\1|.*?\\+-\\+)[-=_*~`+|:\\s]*+");
    private static final Pattern BLANK_CELL = Pattern.compile("(?<=[|│]) *(?=[|│])|(?<=^|[,;]) *(?=[,;]|$)");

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

    /** A rule, or the letters of a board's files. */
    static boolean isFrame(String text) {
        String letters = text.replaceAll("[\\s,;|│\"]", "").toLowerCase(Locale.ROOT);
        return RULE.matcher(text).matches()
                || (letters.length() > 2 && "abcdefghijklmnopqrstuvwxyz".startsWith(letters));
    }

    /** The line's squares without ranks, and with a sign in each; or null if it is no row. */
    @Nullable
    Tokens rowOf(Tokens line) {
        Tokens row = line.are(Grammar.GRID)
                ? Lexer.cut(BLANK_CELL
                        .matcher(line.text().replaceAll("] ?\\[|[\\[\\]]", "|"))
                        .replaceAll("."))
                : line;
        if (row.are(Grammar.SQUARES) || row.are(Grammar.SQUARES_WITH_HASHES)) {
            return row.kinds().indexOf('q') >= 0 || !RULE.matcher(row.text()).matches() || takes(row) ? row : null;
        }
        // At either end a 1 may be a rank too, which makes the row too wide.
        if (row.are(Grammar.SQUARES_WITH_A_ONE)
                && !reading.isBoard()
                && (!isOpen() || signsOf(row).length == width())) {
            return row;
        }
        Matcher ranked = Grammar.RANKED.matcher(row.kinds());
        Tokens inner = ranked.matches() ? row.part(ranked.start(1), ranked.end(1)) : row;
        return inner.are(Grammar.SQUARES) && signsOf(inner).length > 2 ? inner : null;
    }

    private static int[] signsOf(Tokens row) {
        return IntStream.range(0, row.size())
                .filter(token -> ",|\"()".indexOf(row.kind(token)) < 0)
                .map(token -> row.values()[token])
                .toArray();
    }

    private int width() {
        return rows.get(0).length;
    }

    boolean isOpen() {
        return !rows.isEmpty();
    }

    /** Whether a line of dashes may be a row, and no rule: by the open board, or else by the one before. */
    private boolean takes(Tokens line) {
        int[] signs = signsOf(line);
        int[] like = isOpen() ? rows.get(0) : lastRow;
        boolean startsBoard = reading.isBoard() && !isOpen() && line.text().matches("-++|_++");
        return startsBoard
                || (signs.length == like.length && IntStream.of(signs).allMatch(sign -> has(like, sign)));
    }

    private static boolean isIn(String signs, int sign) {
        return signs.indexOf(sign) >= 0;
    }

    private static boolean has(int[] row, int wanted) {
        return IntStream.of(row).anyMatch(sign -> sign == wanted);
    }

    /** Among the signs 0 is an empty square, and 1 a queen. */
    void add(long line, int[] signs, Placement.Notation kind) {
        Arrays.setAll(signs, i -> signs[i] == 0 ? '.' : signs[i] == 1 ? 'Q' : signs[i]);
        if (isFull() && kind == notation && signs.length == width() && !isBlank(signs)) {
            // The blank row that it started with was a rule.
            rows.remove(0);
            firstLine++;
        } else if (isFull()) {
            emit();
        }
        // On a board to complete, a row of zeros or of blocks may stand among any others.
        boolean isOther =
                !reading.isBoard() && isOpen() && (kind != notation || (holdsNothing() && !has(signs, rows.get(0)[0])));
        if (isOther || (holdsNothing() && signs.length != width())) {
            end();
        }
        if (!isOpen()) {
            firstLine = line;
            notation = kind;
        } else if (signs.length != width()) {
            throw new BadLine(
                    line,
                    "this row has " + signs.length + " squares, but the first row of its board, on line " + firstLine
                            + ", has " + width());
        }
        if (signs.length > Format.MAX_DRAWN_N) {
            throw new BadLine(line, "a drawing or matrix may be at most " + Format.MAX_DRAWN_N + " squares wide");
        }
        rows.add(signs);
        lastRow = holdsNothing() ? lastRow : signs;
        if (isFull() && (reading.isBoard() || !isBlank(rows.get(0)))) {
            emit();
        }
    }

    /** One line of one sign, as of dots or stars, is an ornament. */
    private boolean holdsNothing() {
        return rows.size() == 1 && isBlank(rows.get(0));
    }

    private static boolean isBlank(int[] row) {
        return IntStream.of(row).allMatch(sign -> sign == row[0]) && Lexer.kindOf(row[0]) != 'q';
    }

    /** A full board stays open only if it starts with a blank row, until what follows shows whether that is a rule. */
    private boolean isFull() {
        return isOpen() && rows.size() == width();
    }

    void passBlankLine() {
        if (isFull()) {
            emit();
        }
    }

    void end() {
        passBlankLine();
        if (isOpen() && !holdsNothing()) {
            throw new BadLine(
                    firstLine,
                    "the board that starts here is " + width() + " squares wide, but ends after "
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
                if (isIn(queenSigns, rows.get(row)[column])) {
                    queens.add(new Board.Square(row, column));
                } else if (reading.isBoard() && isIn(Lexer.BLOCKS, rows.get(row)[column])) {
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
        boolean isUsual = reading.isBoard() || counts.keySet().stream().anyMatch(sign -> isIn(Lexer.QUEENS, sign));
        counts.keySet().removeIf(sign -> isIn(Lexer.EMPTIES + (isUsual ? Lexer.QUEENS + Lexer.BLOCKS : ""), sign));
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
        return isUsual ? Lexer.QUEENS : new String(rare, 0, rare.length);
    }
}
