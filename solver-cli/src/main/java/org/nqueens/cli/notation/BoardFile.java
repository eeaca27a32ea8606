package org.nqueens.cli.notation;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.nqueens.model.Board;
import org.nqueens.model.Limit;

/** Reads a board to complete: one placement with any number of queens, or a file of CSPLib's problems 079 and 080. */
public final class BoardFile {
    private static final Pattern SETTING = Pattern.compile(
            "(?i)\\b(n|numdiags|init|blocks|diags)\\s*+(?:=|be\\b)\\s*+(\\d{1,9}\\b|\\[[-\\s\\d,\\[\\]]*+)");
    private static final Pattern PAIR = Pattern.compile("\\[\\s*+(-?\\d{1,9})\\s*+,\\s*+(-?\\d{1,9})[\\s,]*+]");

    private final String text;
    private final Map<String, MatchResult> settings = new HashMap<>();

    private BoardFile(String text) {
        // Essence and MiniZinc start their comments with the first two.
        this.text = text.replaceAll("\\r\\n?", "\n").replaceAll("([$%#]|//).*", "");
    }

    /** {@code size} is N, or 0 if the file is to tell. */
    public static Board read(String text, int base, int size) throws IOException {
        BoardFile file = new BoardFile(text);
        if (Pattern.compile("(?i)\\b(init|blocks|diags)\\s*+(=|be\\b)|letting\\s")
                .matcher(file.text)
                .find()) {
            return file.ofCsplib(size);
        }
        List<Placement> found = new ArrayList<>();
        new PlacementReader(new Reading(base, null, false, true, size), found::add, warning -> {})
                .read(new ByteArrayInputStream(text.getBytes(UTF_8)));
        Placement first = found.get(0);
        Board board = empty(first.line(), first.n(), size);
        for (Placement part : found) {
            // Lists of squares may go on over lines.
            if (!part.equals(first) && !(part.isList() && first.isList())) {
                throw new BadLine(part.line(), "a second board starts here; give one at a time");
            }
            for (int queen = 0; queen < part.columns().length; queen++) {
                board = board.withQueen(part.row(queen), part.columns()[queen]);
            }
        }
        for (Board.Square square : first.blocked()) {
            board = board.withBlock(square.row(), square.column());
        }
        return board;
    }

    private static Board empty(long line, int n, int size) {
        if (size != 0 && n != size) {
            throw new BadLine(line, "this board has N = " + n + ", not " + size);
        }
        if (!Limit.SIZE.allows(n)) {
            throw new BadLine(line, "this board has N = " + n + ", but N must be from 1 to " + Limit.SIZE.most());
        }
        return Board.empty(n);
    }

    private Board ofCsplib(int size) {
        readSettings();
        MatchResult sizeSetting = settings.get("n");
        if (sizeSetting == null && size == 0) {
            throw new BadLine(1, "this file does not set n; give N too");
        }
        int n = sizeSetting == null ? size : number(sizeSetting);
        Board board = empty(sizeSetting == null ? 1 : lineAt(sizeSetting.start()), n, size);
        for (int[] queen : pairs("init", new Limit(0, n - 1), new Limit(0, n - 1))) {
            board = board.withQueen(queen[0], queen[1]);
        }
        for (int[] block : pairs("blocks", new Limit(1, n), new Limit(1, n))) {
            board = board.withBlock(block[0] - 1, block[1] - 1);
        }
        List<int[]> diagonals = pairs("diags", new Limit(0, 2L * n - 2), new Limit(0, 1));
        MatchResult announced = settings.get("numdiags");
        if (announced != null && number(announced) != diagonals.size()) {
            throw new BadLine(
                    lineAt(announced.start()),
                    "numdiags is " + number(announced) + ", but there are " + diagonals.size());
        }
        for (int[] diagonal : diagonals) {
            for (int row = 0; row < n; row++) {
                int column = diagonal[1] == 1 ? diagonal[0] - row : row - diagonal[0] + n - 1;
                board = column >= 0 && column < n ? board.withBlock(row, column) : board;
            }
        }
        return board;
    }

    /** Anything between the settings might be one that would change the count. */
    private void readSettings() {
        StringBuilder rest = new StringBuilder(text);
        for (Matcher setting = SETTING.matcher(text); setting.find(); ) {
            if (settings.put(setting.group(1).toLowerCase(Locale.ROOT), setting.toMatchResult()) != null) {
                throw new BadLine(lineAt(setting.start()), setting.group(1) + " is set twice");
            }
            rest.replace(
                    setting.start(), setting.end(), " ".repeat(setting.group().length()));
        }
        Matcher unknown = Pattern.compile("\\S*+\\s*+(=|\\bbe\\b|[\\[\\]])").matcher(rest);
        if (unknown.find()) {
            throw new BadLine(
                    lineAt(unknown.end() - 1),
                    BadLine.quote(unknown.group().strip()) + " is not part of n, init, blocks or diags");
        }
    }

    private int number(MatchResult setting) {
        if (setting.group(2).startsWith("[")) {
            throw new BadLine(lineAt(setting.start()), setting.group(1) + " must be a number");
        }
        return Integer.parseInt(setting.group(2));
    }

    private List<int[]> pairs(String name, Limit first, Limit second) {
        List<int[]> pairs = new ArrayList<>();
        MatchResult setting = settings.get(name);
        if (setting == null) {
            return pairs;
        }
        if (!PAIR.matcher(setting.group(2)).replaceAll("").matches("\\[[\\s,]*+]\\s*+")) {
            throw new BadLine(
                    lineAt(setting.start()), name + " must be a whole list of pairs, such as [[1, 2], [3, 4]]");
        }
        for (Matcher pair = PAIR.matcher(setting.group(2)); pair.find(); ) {
            int[] values = {Integer.parseInt(pair.group(1)), Integer.parseInt(pair.group(2))};
            if (!first.allows(values[0]) || !second.allows(values[1])) {
                throw new BadLine(
                        lineAt(setting.start(2) + pair.start()),
                        Arrays.toString(values) + " is off the board: " + name + " go from [" + first.least() + ", "
                                + second.least() + "] to [" + first.most() + ", " + second.most() + "]");
            }
            pairs.add(values);
        }
        return pairs;
    }

    private long lineAt(int index) {
        return 1 + text.substring(0, index).chars().filter(c -> c == '\n').count();
    }
}
