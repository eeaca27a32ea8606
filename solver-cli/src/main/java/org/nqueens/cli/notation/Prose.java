package org.nqueens.cli.notation;

import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Passes over the words that people put around placements, unless a damaged placement could hide in them. */
final class Prose {
    private static final Pattern A_SQUARE = Pattern.compile("\\d\\s*+,\\s*+-?\\d|\\b[a-z]\\d++\\b");
    private static final Pattern HEADING = Pattern.compile("\\W*+(\\p{L}++)\\s*+#?\\d++(\\W*+)");

    /** The smallest board past N = 1 that has a solution. */
    private static final int LEAST_QUEENS = 4;

    /** There even one square matters. */
    private final boolean isBoard;

    private final Consumer<String> warnings;
    private long lines;

    // The last numbered heading: its word, and its line for as long as a placement is owed to it.
    private String heading = "";
    private long headingLine;
    private boolean headingIsSure;

    Prose(boolean isBoard, Consumer<String> warnings) {
        this.isBoard = isBoard;
        this.warnings = warnings;
    }

    /** Values are numbers that are small enough for columns, single letters, and words such as None. */
    static boolean couldHidePlacement(Tokens tokens) {
        int[] items = IntStream.range(0, tokens.size())
                .filter(i ->
                        Character.isLetterOrDigit(tokens.line().charAt(tokens.starts()[i])) || tokens.kind(i) == 'c')
                .toArray();
        int values = 0;
        int words = 0;
        int run = 0;
        Set<Character> files = new HashSet<>();
        for (int i : items) {
            char kind = tokens.kind(i);
            String text = tokens.text(i);
            boolean isName = "lqx".indexOf(kind) >= 0 && ":(".indexOf(tokens.kind(i + 1)) >= 0;
            boolean isSmall = !text.startsWith("0") && tokens.values()[i] <= items.length + 2;
            boolean isValue = "nd".indexOf(kind) >= 0 ? isSmall : "01lqx".indexOf(kind) >= 0 && !isName;
            values += isValue ? 1 : 0;
            words += isName || kind == 'w' || kind == 'k' ? 1 : 0;
            run = isValue ? run + 1 : 0;
            if (kind == 'c' && text.matches("(?i).?[a-h][1-9]")) {
                files.add(text.charAt(text.length() - 2));
            }
            if (run >= LEAST_QUEENS || files.size() >= LEAST_QUEENS - 1) {
                return true;
            }
        }
        return (values > Math.max(1, 2 * words) && items.length > 2)
                || Grammar.PART_OF_A_BOARD.matcher(tokens.kinds()).find();
    }

    /** Whether the word is four to ten digits, each of which could be a column. */
    static boolean isRunOfColumns(String word) {
        return word.matches("\\d{4,10}") && word.chars().allMatch(digit -> digit - '0' <= word.length());
    }

    private static boolean isPermutation(String word) {
        IntSummaryStatistics digits = word.chars().distinct().summaryStatistics();
        return isRunOfColumns(word)
                && digits.getCount() == word.length()
                && digits.getMax() - digits.getMin() < word.length();
    }

    void passOver(long line, Tokens tokens, int size) {
        String text = tokens.text();
        // A statistic may look like a run of columns by chance, and is taken for one only if it has N digits.
        boolean hasRun = Stream.of(text.split("\\D+", -1))
                .anyMatch(word ->
                        isPermutation(word) && (word.length() == size || (size == 0 && !text.matches(".*[:=].*"))));
        if (hasRun
                || couldHidePlacement(tokens)
                || (isBoard && A_SQUARE.matcher(text).find())) {
            throw new BadLine(
                    line,
                    BadLine.quote(text)
                            + " may be a damaged placement; mend it, or start the line with # if it is a remark");
        }
        lines++;
        Matcher numbered = HEADING.matcher(text);
        if (numbered.matches()) {
            boolean isNext = numbered.group(1).equals(heading);
            headingIsSure |= isNext;
            warnOfEmptyHeading();
            heading = numbered.group(1);
            headingLine = line;
            headingIsSure = isNext || numbered.group(2).contains(":");
        }
    }

    void sawPlacement() {
        headingLine = 0;
    }

    void warnOfEmptyHeading() {
        if (headingLine > 0 && headingIsSure) {
            warnings.accept("line " + headingLine + ": this numbered heading has no placement under it");
        }
    }

    long lines() {
        return lines;
    }
}
