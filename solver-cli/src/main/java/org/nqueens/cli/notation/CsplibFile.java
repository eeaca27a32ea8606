package org.nqueens.cli.notation;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.nqueens.model.Board;
import org.nqueens.model.Limit;

/** Reads the settings of a file of CSPLib's problems 079 and 080. */
final class CsplibFile {
    private static final Pattern SETTING = Pattern.compile("(?i)(?:letting\\s++)?(n|numdiags|init|blocks|diags)"
            + "\\s*+(?:=|be\\b)\\s*+(\\d{1,9}\\b|\\[[-\\s\\d,\\[\\]]*+)[\\s;]*+");
    private static final Pattern PAIR = Pattern.compile("\\[\\s*+(-?\\d{1,9})\\s*+,\\s*+(-?\\d{1,9})[\\s,]*+]");

    private record Pair(int first, int second) {}

    private final String text;
    private final Map<String, MatchResult> settings = new HashMap<>();

    /** The text has its lines from the first on, without title or comments. */
    CsplibFile(String text) {
        this.text = text;
        Matcher setting = SETTING.matcher(text);
        for (int at = text.length() - text.stripLeading().length(); at < text.length(); at = setting.end()) {
            if (!setting.region(at, text.length()).lookingAt()) {
                throw new BadLine(
                        lineAt(at),
                        BadLine.quote(text.substring(at, text.indexOf('\n', at)))
                                + " is not read; a CSPLib file sets only n, init, blocks, numdiags and diags");
            }
            if (settings.put(setting.group(1).toLowerCase(Locale.ROOT), setting.toMatchResult()) != null) {
                throw new BadLine(lineAt(at), setting.group(1) + " is set twice");
            }
        }
    }

    /** N, or 0 if it is not set. */
    int size() {
        return number("n", 0);
    }

    long lineOf(String name) {
        MatchResult setting = settings.get(name);
        return setting == null ? 1 : lineAt(setting.start());
    }

    Board fill(Board empty) {
        Board board = empty;
        int n = board.size();
        for (Pair queen : pairs("init", new Limit(0, n - 1), new Limit(0, n - 1))) {
            board = board.withQueen(queen.first(), queen.second());
        }
        for (Pair block : pairs("blocks", new Limit(1, n), new Limit(1, n))) {
            board = board.withBlock(block.first() - 1, block.second() - 1);
        }
        List<Pair> diagonals = pairs("diags", new Limit(0, 2L * n - 2), new Limit(0, 1));
        int used = number("numdiags", diagonals.size());
        if (used > diagonals.size()) {
            throw new BadLine(lineOf("numdiags"), "numdiags is " + used + ", but there are " + diagonals.size());
        }
        // CSPLib defines an instance as the first so many diagonals of a file.
        for (Pair diagonal : diagonals.stream().limit(used).distinct().toList()) {
            for (int row = 0; row < n; row++) {
                int column = diagonal.second() == 1 ? diagonal.first() - row : row - diagonal.first() + n - 1;
                board = column >= 0 && column < n ? board.withBlock(row, column) : board;
            }
        }
        return board;
    }

    private int number(String name, int otherwise) {
        MatchResult setting = settings.get(name);
        if (setting != null && setting.group(2).startsWith("[")) {
            throw new BadLine(lineOf(name), name + " must be a number");
        }
        return setting == null ? otherwise : Integer.parseInt(setting.group(2));
    }

    private List<Pair> pairs(String name, Limit first, Limit second) {
        List<Pair> pairs = new ArrayList<>();
        MatchResult setting = settings.get(name);
        if (setting == null) {
            return pairs;
        }
        String list = setting.group(2);
        if (!PAIR.matcher(list).replaceAll("").matches("\\[[\\s,]*+]\\s*+")) {
            throw new BadLine(lineOf(name), name + " must be a whole list of pairs, such as [[1, 2], [3, 4]]");
        }
        for (Matcher found = PAIR.matcher(list); found.find(); ) {
            Pair pair = new Pair(Integer.parseInt(found.group(1)), Integer.parseInt(found.group(2)));
            if (!first.allows(pair.first()) || !second.allows(pair.second())) {
                throw new BadLine(
                        lineAt(setting.start(2) + found.start()),
                        List.of(pair.first(), pair.second()) + " is off the board: " + name + " go from ["
                                + first.least() + ", " + second.least() + "] to [" + first.most() + ", " + second.most()
                                + "]");
            }
            pairs.add(pair);
        }
        return pairs;
    }

    private long lineAt(int index) {
        return 1 + text.chars().limit(index).filter(c -> c == '\n').count();
    }
}
