package org.nqueens.cli.notation;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** Once a label or a style has carried a placement, no line like it may be passed over, whichever comes first. */
final class Styles {
    /** A log may have a new label on every line. */
    private static final int MOST = 100_000;

    private static final int LONGEST_LABEL = 100;
    private static final Pattern DIGITS = Pattern.compile("\\d++");
    private static final Pattern NUMBERING = Pattern.compile("\\d *+[:=]|^\\W*+\\d++[).](?!\\d)");
    private static final Pattern NO_PART_OF_LABEL = Pattern.compile("[^\\p{L}:=№]++");
    private static final Pattern CODE = Pattern.compile("(?=.*\\d)\\w++");

    // The first line of each style.
    private final Map<String, Long> carried = new HashMap<>();
    private final Map<String, Long> passedOver = new HashMap<>();

    void note(String style, long line, boolean hasPlacement) {
        Map<String, Long> lines = hasPlacement ? carried : passedOver;
        if (!style.isEmpty()
                && style.length() <= 2 * LONGEST_LABEL
                && (lines.size() < MOST || carried.containsKey(style) || passedOver.containsKey(style))) {
            lines.putIfAbsent(style, line);
        }
        Long empty = passedOver.get(style);
        if (empty != null && carried.containsKey(style)) {
            throw new BadLine(
                    empty,
                    "this is written like the placement on line " + carried.get(style)
                            + ", but holds none; mend it, or start the line with # if it is a remark");
        }
    }

    boolean hasCarried(String style) {
        return carried.containsKey(style);
    }

    /** Labels are alike if they differ only in numbers, letter case, spaces and signs. */
    void noteLabel(String text, long line, boolean hasPlacement) {
        String start = text.substring(0, Math.min(text.length(), LONGEST_LABEL));
        String label = NO_PART_OF_LABEL
                .matcher(NUMBERING.matcher(start).replaceAll("№:"))
                .replaceAll("")
                .toLowerCase(Locale.ROOT);
        note(label, line, hasPlacement);
        // In prose, a label may end at any colon, or before the first of several numbers.
        String[] words = DIGITS.split(start, -1);
        if (!hasPlacement && words.length > 3) {
            noteLabel(words[0], line, hasPlacement);
        }
        for (int end = 1; end < label.length() && !hasPlacement; end++) {
            if (":=".indexOf(label.charAt(end - 1)) >= 0) {
                note(label.substring(0, end), line, hasPlacement);
            }
        }
    }

    /** Columns with no separator are like any number with as many digits, and any one word with digits in it. */
    void noteDigits(String text, long line, boolean hasPlacement) {
        note(CODE.matcher(text.strip()).matches() ? "1 word" : "", line, hasPlacement);
        DIGITS.matcher(text).results().forEach(run -> note(run.group().length() + " digits", line, hasPlacement));
    }
}
