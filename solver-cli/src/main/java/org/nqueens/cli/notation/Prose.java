package org.nqueens.cli.notation;

import java.util.HashMap;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.nqueens.model.Limit;

/** Passes over the words that people put around placements, unless a damaged placement could hide in them. */
final class Prose {
    private static final Pattern A_SQUARE = Pattern.compile("\\d\\s*+,\\s*+-?\\d|\\b[a-z]\\d++\\b");
    private static final Pattern BLOCKS = Pattern.compile("(?i)block|forbid|exclu|banned|^x\\W*+$");

    /** Placements in notations that are not read: squares without gaps, truth values, and letters for empty squares. */
    private static final Pattern OTHER_NOTATION = Pattern.compile(
            "\\b(?:(?i:(?:[a-l]\\d\\d?){4,32}|(?:(?:true|false)\\W{0,4}){4})|Q([A-Z])\\1{2,}+|(?=\\w{4})([A-Z])\\2*+Q\\2*+)\\b");

    private static final Pattern COUNTS = Pattern.compile("(?i)\\bn\\b|solution|thread|Q\\(");
    private static final Pattern HEADING = Pattern.compile("\\W*+(\\p{L}++)\\s*+#?\\d++(\\W*+)");

    /** The smallest board past N = 1 that has a solution. */
    private static final int LEAST_QUEENS = 4;

    /** There even one square matters. */
    private final boolean isBoard;

    private final Consumer<String> warnings;
    private long lines;

    // Doubts that hold only if N turns out to be the key, or a board to be a list of squares.
    private final Map<Integer, BadLine> doubtsBySize = new HashMap<>();
    private @Nullable BadLine doubtOfList;
    private boolean sawList;

    // How many lines in a row had a number that counts up, and one more.
    private int numberedLines;
    private int lastNumber;
    private long lastLine;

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
            boolean isInitial = kind == 'l'
                    && Character.isUpperCase(text.charAt(0))
                    && tokens.line().startsWith(".", tokens.starts()[i] + 1);
            boolean isName = isInitial || ("lqx".indexOf(kind) >= 0 && ":(".indexOf(tokens.kind(i + 1)) >= 0);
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
                || values >= 2 * Math.max(LEAST_QUEENS, words)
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

    static boolean speaksOfBlocks(Tokens tokens) {
        return BLOCKS.matcher(tokens.text()).find();
    }

    private static BadLine damaged(long line, String text) {
        return new BadLine(
                line,
                BadLine.quote(text)
                        + " may be a damaged placement; mend it, or start the line with # if it is a remark");
    }

    /** A statistic may look like a run of columns by chance, and is taken for one only if it has N digits. */
    private void refuseRuns(long line, Tokens tokens, int size) {
        String text = tokens.text();
        boolean isTerse = tokens.kinds().matches("[^wk]*+(?:[wk](?!:)[^wk]*+)?");
        for (String word : text.split("\\D+", -1)) {
            if (isPermutation(word) || (isTerse && isRunOfColumns(word))) {
                if (word.length() == size) {
                    throw damaged(line, text);
                }
                if (size == 0 && (isTerse || !text.matches(".*[:=].*"))) {
                    doubtsBySize.putIfAbsent(word.length(), damaged(line, text));
                }
            }
        }
    }

    /** Lines such as "Row 0: 2" or "0 -> 2" are pairs in words, once there are enough of them. */
    private boolean endsPairs(long line, int[] numbers, String text) {
        boolean isPair = numbers.length == 2
                && numbers[1] <= Limit.SIZE.most()
                && !COUNTS.matcher(text).find();
        boolean goesOn = isPair && numberedLines > 0 && line == lastLine + 1 && numbers[0] == lastNumber + 1;
        numberedLines = goesOn ? numberedLines + 1 : isPair && numbers[0] < 2 ? 1 : 0;
        lastNumber = isPair ? numbers[0] : 0;
        lastLine = line;
        return numberedLines >= LEAST_QUEENS;
    }

    void passOver(long line, Tokens tokens, int size) {
        String text = tokens.text();
        int[] numbers = IntStream.range(0, tokens.size())
                .filter(i -> "01nd".indexOf(tokens.kind(i)) >= 0)
                .map(i -> tokens.values()[i])
                .toArray();
        refuseRuns(line, tokens, size);
        if (couldHidePlacement(tokens)
                || OTHER_NOTATION.matcher(text).find()
                || endsPairs(line, numbers, text)
                || (isBoard && A_SQUARE.matcher(text).find())) {
            throw damaged(line, text);
        }
        if (isBoard && doubtOfList == null && speaksOfBlocks(tokens)) {
            doubtOfList = new BadLine(
                    line, "a list of squares gives only queens; draw blocked ones as x, or give them with --block");
        } else if (isBoard
                && doubtOfList == null
                && (tokens.kinds().indexOf('c') >= 0
                        || IntStream.of(numbers)
                                        .filter(number -> number <= size)
                                        .count()
                                > 1)) {
            doubtOfList = damaged(line, text);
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

    void saw(Placement placement) {
        headingLine = 0;
        sawList |= placement.isList();
        BadLine doubt = doubtsBySize.isEmpty() ? null : doubtsBySize.get(placement.n());
        if (doubt != null) {
            throw doubt;
        }
    }

    void finish() {
        if (sawList && doubtOfList != null) {
            throw doubtOfList;
        }
        warnOfEmptyHeading();
    }

    private void warnOfEmptyHeading() {
        if (headingLine > 0 && headingIsSure) {
            warnings.accept("line " + headingLine + ": this numbered heading has no placement under it");
        }
    }

    long lines() {
        return lines;
    }
}
