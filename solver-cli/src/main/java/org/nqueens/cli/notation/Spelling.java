package org.nqueens.cli.notation;

import java.util.regex.Pattern;

/** Rewrites a line so that each notation has one spelling. */
final class Spelling {
    /** A label that is numbered or names a placement. Only after one of these does a single value count. */
    static final String LABEL_OF_QUEENS = "\\W*+(?:\\p{L}*+[ #]*+\\d++ *+[:.)=](?!\\d)"
            + "|(?i:solution|placement|answer|result|board|queens?|cols|columns) *+[:=])";

    /** Numbers that together are one word: a date, a time, a range, a size such as 8 x 8, and thousands beside a word. */
    private static final Pattern FIGURE = Pattern.compile("""
            (?<![\\d.]) (?=\\d)
            (?: (?:\\d{4}[-/.]\\d\\d[-/.]\\d\\d | \\d\\d?[-/.]\\d\\d?[-/.]\\d{4}) (?:[T\\ ]\\d\\d?:[:\\d]++(?:[.,]\\d++)?)?
              | \\d++:\\d\\d:\\d\\d (?:[.,]\\d++)? | \\d++\\.\\.\\d++
              | (?<!\\d[,;\\ ]) (\\d++) \\ ?[x×]\\ ? \\1 (?![,;\\ ]*+\\d)
              | (?<=[\\p{L}:=]\\ ) \\d{1,3} (?:,\\d{3}){1,9}+ (?![,;\\ ]*+\\d)
              | ^ \\d{1,3} (?:,\\d{3}){1,9}+ (?=\\ \\p{L}) )
            """, Pattern.COMMENTS);

    private static final Pattern EACH_IN_BRACKETS = Pattern.compile("\\(\\d++\\)[, ]*+\\(\\d++\\)");
    private static final Pattern BARE_PAIRS = Pattern.compile(" (?<=\\d ) *+\\d++,\\d++ ++\\d++,\\d");

    private Spelling() {}

    /** Brackets become round, and bars and quotes become spaces. */
    static String plain(String text) {
        char[] plain = text.toCharArray();
        for (int at = 0; at < plain.length; at++) {
            plain[at] = switch (plain[at]) {
                case '[', '{' -> '(';
                case ']', '}' -> ')';
                case '|', '"', '\'', '‘', '’', '“', '”' -> ' ';
                default -> plain[at];
            };
        }
        return new String(plain);
    }

    /** Puts a word in place of each figure, and reads {@code (1) (3) (0) (2)} as columns. */
    static String withFiguresAsWords(String plain) {
        String text = FIGURE.matcher(plain).replaceAll("figure");
        return EACH_IN_BRACKETS.matcher(text).find() ? text.replaceAll("\\((-?\\d++)\\)", " $1 ") : text;
    }

    /** Reads {@code 0,1 1,3 2,0 3,2} as pairs. */
    static String withPairsInBrackets(String plain) {
        return plain.contains(",") && BARE_PAIRS.matcher(plain).find()
                ? plain.replaceAll("(?<![\\d.-])-?\\d++,-?\\d++", "($0)")
                : plain;
    }
}
