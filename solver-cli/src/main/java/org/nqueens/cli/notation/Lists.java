package org.nqueens.cli.notation;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the lists of numbers or chess squares in a line, and follows brackets, in which they may be wrapped. */
final class Lists {
    static final String SQUARE = "(?=[a-zA-Z♛♕]{1,2}+\\d)(?<![\\p{L}\\d])[Q♛♕]?[a-zA-Z]\\d\\d?+(?![\\p{L}\\d]| *+=)";

    /** A number may be written {@code 2.0}, or as NumPy's {@code 2.}, but the full stop that numbers a line is none. */
    private static final String END_OF_NUMBER = "(?:\\.0++|\\.(?= *+(?:$|[,;)]|\\d++\\.)))?+(?![\\p{L}\\d]|\\.\\d)";

    /** Semicolons part either values or whole lists. Plain numbers are taken by the stretch, which is much faster. */
    private static final Pattern RUN = Pattern.compile(
            "(?=[-\\d])(?<![\\p{L}\\d.])(?:<one>(?: *+; *+<one>)++|<many>(?:[ ,]++<many>)*+)|(<square>(?:(?: *+; *+<square>)++|(?:[ ,]++<square>)*+))"
                    .replace("<one>", "-?\\d++" + END_OF_NUMBER)
                    .replace("<many>", "-?\\d[\\d ,]*(?<=\\d)" + END_OF_NUMBER)
                    .replace("<square>", SQUARE));

    private static final Pattern ONE_IN_BRACKETS = Pattern.compile("(?:^|[:=])[( ]++\\w++[) ,;]++$");
    private static final Pattern BEFORE_ONE_SQUARE = Pattern.compile(Spelling.LABEL_OF_QUEENS + " *+");

    /** No longer text is looked at for the sake of a single value. */
    private static final int SHORT = 200;

    private final Assembler assembler;
    private final Ints values = new Ints();
    private int depth;
    private int lastDepth;
    private long openedOn;
    private boolean isBracketEmpty;

    // The list that is being read.
    private long firstLine;
    private String head = "";
    private boolean areSquares;

    Lists(Assembler assembler) {
        this.assembler = assembler;
    }

    /** The text is a {@link Spelling#plain} line. */
    List<MatchResult> find(String text) {
        List<MatchResult> found = new ArrayList<>();
        Matcher run = RUN.matcher(text);
        for (int from = 0; run.find(skipToValue(text, from)); from = run.end()) {
            if (isList(text, run)) {
                found.add(run.toMatchResult());
            }
        }
        return found;
    }

    /** A value starts at most two characters before its first digit. The pattern would be slow to get there. */
    private static int skipToValue(String text, int from) {
        int at = from;
        while (at < text.length() && !Character.isDigit(text.charAt(at))) {
            at++;
        }
        return Math.max(from, at - 2);
    }

    /** Reads what was found in the text, and the brackets around it. */
    void read(long line, String text, List<MatchResult> found, boolean endsLine) {
        int end = 0;
        for (MatchResult run : found) {
            passBrackets(line, text.substring(end, run.start()), end > 0);
            boolean goesOn = isInList();
            if (!goesOn) {
                firstLine = line;
                head = text.substring(end, run.start());
                areSquares = run.start(1) >= 0;
            }
            addValues(line, text, run.start(), run.end());
            end = run.end();
            isBracketEmpty = false;
            // Pretty printers break a list after its commas, and NumPy wherever a line is full.
            boolean isWrapped = depth > 0 && (goesOn || head.contains("(") || text.startsWith(",", end));
            if (neighbour(text, end, 1) != ' ' || (endsLine && !isWrapped)) {
                endList();
            }
        }
        // Prose need not close its brackets.
        if (end > 0 || depth > 0 || neighbour(text, 0, 1) == '(' || neighbour(text, text.length() - 1, -1) == '(') {
            passBrackets(line, text.substring(end), end > 0);
        }
        if (endsLine && depth == 0) {
            endList();
            if (found.size() > 2) {
                assembler.endQueens();
            }
        }
    }

    /** Three values are a list anywhere. Fewer are one if they have a bracket, a label or the line to themselves. */
    private boolean isList(String text, MatchResult run) {
        int count = 1;
        for (int at = run.start() + 1; at < run.end() && count < 3; at++) {
            count += isSeparator(text.charAt(at - 1)) && !isSeparator(text.charAt(at)) ? 1 : 0;
        }
        char before = neighbour(text, run.start() - 1, -1);
        char after = neighbour(text, run.end(), 1);
        if (count > 1) {
            return count > 2 || before == '(' || before == ' ' || ((before == ':' || before == '=') && after == ' ');
        }
        if (before == ' ' && (depth > 0 || isInList())) {
            return after == ' ' || after == ')';
        }
        if (before == '(') {
            return after == ' '
                    || (text.length() < SHORT
                            && ONE_IN_BRACKETS.matcher(text).find()
                            && text.indexOf('(', run.end()) < 0);
        }
        return run.start(1) >= 0
                && after == ' '
                && (before == ' '
                        || BEFORE_ONE_SQUARE
                                .matcher(text)
                                .region(0, run.start())
                                .matches());
    }

    private static boolean isSeparator(char c) {
        return c == ' ' || c == ',' || c == ';';
    }

    /** The nearest character that is no separator, or a space at the line's end. */
    private static char neighbour(String text, int from, int step) {
        for (int at = from; at >= 0 && at < text.length(); at += step) {
            if (!isSeparator(text.charAt(at))) {
                return text.charAt(at);
            }
        }
        return ' ';
    }

    /** A square is read as its rank and its file, from 1. Numbers past any board's size read as the first that is. */
    private void addValues(long line, String text, int from, int to) {
        for (int at = from, commas = 0; at < to; at++) {
            char before = at == from ? ' ' : text.charAt(at - 1);
            int start = at;
            int value = 0;
            for (; at < to && Character.isDigit(text.charAt(at)); at++) {
                value = Math.min(Ints.MOST + 1, 10 * value + text.charAt(at) - '0');
            }
            if (at > start && before != '.') {
                if (commas > 1) {
                    throw new BadLine(line, "a field is empty; fill it, or remove a separator");
                }
                commas = 0;
                values.add(line, before == '-' ? -value : value);
                if (areSquares) {
                    values.add(line, Character.toLowerCase(before) - 'a' + 1);
                }
            }
            commas += text.startsWith(",", at) ? 1 : 0;
        }
    }

    /** Before a line's first list, a bracket may close a label, as in "1)". */
    void passBrackets(long line, String text, boolean followsList) {
        char first = neighbour(text, 0, 1);
        if (isInList() && first != ' ' && first != ')') {
            throw BadLine.damaged(line, text);
        }
        if (isBracketEmpty && first == ')') {
            throw new BadLine(line, "these brackets hold no placement");
        }
        isBracketEmpty = first == ' ' ? isBracketEmpty : neighbour(text, text.length() - 1, -1) == '(';
        for (int at = 0; at < text.length(); at++) {
            char c = text.charAt(at);
            if (c == '(') {
                openedOn = depth++ == 0 ? line : openedOn;
            } else if (c == ')' && depth > 0) {
                endList();
                if (depth-- < lastDepth) {
                    assembler.endQueens();
                }
            } else if (c == ')' && followsList) {
                throw new BadLine(line, "a bracket closes that was never opened");
            }
        }
    }

    private void endList() {
        if (isInList()) {
            lastDepth = depth;
            assembler.add(new Assembler.Values(firstLine, head, values.take(), areSquares, depth));
        }
    }

    boolean isInList() {
        return values.size() > 0;
    }

    boolean isOutside() {
        return depth == 0 && !isInList();
    }

    void finish() {
        if (depth > 0) {
            throw new BadLine(openedOn, "a bracket is never closed, so the input may be cut short");
        }
    }
}
