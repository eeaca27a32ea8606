package org.nqueens.cli.notation;

import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A line that holds one or more rows of a drawing, with a sign for each square.
 *
 * @param ranks how many numbers stood before and after the squares
 * @param mayBeRule whether it has only signs that rules are drawn with, such as dashes
 */
record DrawnLine(String label, int ranks, boolean mayBeRule, List<int[]> rows) {
    /** Stands for a cell that is left blank between bars, commas or brackets. */
    static final String BLANK = "␣";

    /** The smallest board past N = 1 that has a solution. Fewer signs are more often punctuation. */
    static final int LEAST_WIDTH = 4;

    private static final Pattern LABEL =
            Pattern.compile("(?:.{0,200}[:=>]| *+\\d++[.)](?= )| *+\\p{L}{2}[\\p{L}\\d #]*+(?=[\\[(]))?");
    private static final Pattern RANKED = Pattern.compile("[ |,;\"]*+(?:(\\d++)[,;]?+)?+(\\D*+)(\\d++)?+[ |,;\"]*+");
    private static final Pattern NO_ROW = Pattern.compile("^ *+# ++\\S\\S|\\[]|[:=>]");
    private static final Pattern BLANK_CELL = Pattern.compile("(?<=\\|) *+(?=\\|)|(?<=\\[) (?=])");
    private static final Pattern BLANK_FIELD = Pattern.compile("(?<=^|[,;]) *+(?=[,;])|(?<=[,;]) *+$");
    private static final Pattern RULE = Pattern.compile("[-_*#+~`─-╿]*+");
    private static final Pattern NARROW = Pattern.compile("[\\P{L}QqGxX&&\\D]*+");
    private static final Pattern GAPS = Pattern.compile("[ ,;()]++");
    private static final Pattern FIELD_OF_SEVERAL = Pattern.compile("[^ ,;()] *+[^ ,;()]");

    /** Of letters, a row has those for queens and either x and o or one other. Digits are zeros, or a single 1. */
    private static final Pattern SIGNS = Pattern.compile("""
            [\\P{L}QqGxXoO&&\\D]*+ | [\\P{L}QqG&&\\D]*+ (\\p{L}) (?:\\1|[\\P{L}QqG&&\\D])*+
            | (?=.*[^0]) [0QqxX*♛♕]*+ | [^\\p{L}\\d]*+ 1 [^\\p{L}\\d]++ | [^\\p{L}\\d]++ 1
            """, Pattern.COMMENTS);

    /** Returns null if the text is no such line. On a board to complete a row may be empty, so a 1 is a rank. */
    static @Nullable DrawnLine of(String text, boolean isBoard) {
        Matcher labelled = LABEL.matcher(text);
        String label = labelled.lookingAt() ? labelled.group() : "";
        String squares = text.substring(label.length());
        Matcher ranked = RANKED.matcher(squares);
        List<String> ranks = ranked.matches()
                ? Stream.of(ranked.group(1), ranked.group(3))
                        .filter(Objects::nonNull)
                        .toList()
                : List.of();
        boolean isQueen = ranks.equals(List.of("1"))
                && !isBoard
                && signsOf(ranked.group(2)).matches("([^Qq])\\1{2,}+");
        boolean isRanked = !ranks.isEmpty() && !isQueen;
        squares = isRanked ? ranked.group(2) : squares;
        String signs = signsOf(squares);
        if (!SIGNS.matcher(signs).matches()
                || NO_ROW.matcher(squares).find()
                || (signs.isEmpty() && isRanked && !(isBoard && squares.contains("|")))) {
            return null;
        }
        // Where no sign is there for the empty squares, blank cells are.
        if (signs.length() < 2 || signs.chars().allMatch(sign -> "QqGxX♛♕".indexOf(sign) >= 0)) {
            boolean hasCells = squares.contains("|") || squares.contains("[");
            squares = (hasCells ? BLANK_CELL : BLANK_FIELD).matcher(squares).replaceAll(BLANK);
        }
        List<int[]> rows = rowsOf(Spelling.plain(squares));
        boolean isNarrow = !rows.isEmpty() && rows.get(0).length < LEAST_WIDTH;
        if (rows.isEmpty()
                || (isNarrow
                        && !(label.isEmpty()
                                && (isBoard || !isRanked)
                                && NARROW.matcher(signs).matches()))) {
            return null;
        }
        boolean isPunctuation =
                RULE.matcher(signs).matches() || (isNarrow && !isBoard && !signs.matches(".*[\\p{L}♛♕].*"));
        return new DrawnLine(
                label, isRanked ? ranks.size() : 0, isPunctuation && !isRanked && !squares.contains("["), rows);
    }

    private static String signsOf(String squares) {
        return GAPS.matcher(Spelling.plain(squares)).replaceAll("");
    }

    /** A row ends at a bracket or a comma, unless each square has its own. */
    private static List<int[]> rowsOf(String plain) {
        String squares = plain.contains("(") ? plain.replaceAll("\\( *+([^ ()]) *+\\)", " $1 ") : plain;
        return Stream.of(squares.split(FIELD_OF_SEVERAL.matcher(plain).find() ? "[),;]" : "\\)", -1))
                .map(row -> signsOf(row).codePoints().toArray())
                .filter(row -> row.length > 0)
                .toList();
    }
}
