package org.nqueens.cli.notation;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The text around lists, and lines of nothing else. It is passed over, unless it has the form of a damaged placement. */
final class Prose {
    /** Stands for a list that was read. No input has it. */
    static final char LIST = '\0';

    /** A value that is in no list, a word or a name such as the N of N = 8, the end of a label, or any other sign. */
    private static final Pattern TOKEN = Pattern.compile("""
            (?=[^(),;\\x00\\ ]) (?:
            ( \\d++(?:\\.++\\d++)*+ | \\p{L}\\d++(?!\\ *+=) | (?i:none|null|nil|nan|na|inf|undefined|true|false)\\b )
            | ( \\p{L}[\\p{L}\\p{M}_][\\p{L}\\p{M}\\d_]*+ | \\p{L}\\d*+(?=\\ *+[:=(]) | (?<=\\d\\ ?)s\\b | [✓✔] )
            | ( [:=>→] | (?<=\\S)\\.(?!\\S) )
            | (.) )
            """, Pattern.COMMENTS);

    private static final List<String> KINDS = List.of("n", "w", ":", "?");

    /** In a line's form, L is a list, n a value, w a word, : the end of a label and ? any other sign. */
    private static final Pattern DAMAGED_FORM = Pattern.compile("""
            (?:^|L) [^wLn]*+ n [^wL]*+ (?:L|$)          # a value with no word
            | (?:^|[:(L]) [,;]*+ [?n] [^w:()L]*+ L      # something in the place of a list's first value
            | L [,;]*+ \\? [^wL]*+ $                    # or of its last
            | \\([n?], | ,[n?]\\) | L[^L(]*+\\(n?\\)      # what is left of a pair
            | (?<!w) \\(\\)                              # an empty list
            | ^ \\( [^wL]*? \\? [^wL]*+ $                # rows in brackets that were not read as rows
            """, Pattern.COMMENTS);

    private static final Pattern DAMAGED_TEXT = Pattern.compile("""
            (?:[.·_-]\\ ?){2} [QX♛♕] (?!-?\\p{L}) | (?<!\\p{L}) [QX♛♕] (?:\\ ?[.·_-]){2}   # a queen among empty squares
            | \\dQ\\d?/ | /\\d?Q\\d                                                      # or in FEN
            | ^ [^\\p{L}\\d\\x00♛♕]*+ [Q♛♕] [^\\p{L}\\d\\x00]*+ $                             # or among other signs
            | (?i:\\brow \\W{0,3} \\d++ \\W{1,4} (?:col\\w*+\\W{0,3})? \\d)                   # a pair in words
            | [a-z] \\(\\d++\\) \\ *+=\\ *+ \\d                                            # q[0] = 1
            """, Pattern.COMMENTS);

    private static final Pattern NUMBERING = Pattern.compile("^(?:n[:)]|\\(n\\):?)(?=\\(*+L)");

    private Prose() {}

    /** The text with {@link #LIST} in place of each list. What repeats from list to list is there only once. */
    static String around(String text, List<MatchResult> lists) {
        StringBuilder rest = new StringBuilder();
        int end = 0;
        String last = "";
        for (MatchResult list : lists) {
            String between = text.substring(end, list.start());
            if (end == 0 || !between.equals(last)) {
                rest.append(between).append(LIST);
            }
            last = end == 0 ? last : between;
            end = list.end();
        }
        return rest.append(text, end, text.length()).toString();
    }

    /** The same with a 0 for every digit. */
    static String formAround(String text, List<MatchResult> lists) {
        char[] form = around(text, lists).toCharArray();
        for (int at = 0; at < form.length; at++) {
            form[at] = Character.isDigit(form[at]) ? '0' : form[at];
        }
        return new String(form);
    }

    /** Returns whether the text has a word. Without one it is a frame, such as a rule or the letters of the files. */
    static boolean require(long line, String whole, String text) {
        // Python prints this for a function that returns nothing.
        if (text.equals("None")) {
            return true;
        }
        String tokens =
                TOKEN.matcher(text).replaceAll(Prose::kindOf).replace(LIST, 'L').replace(" ", "");
        String form = NUMBERING.matcher(tokens).replaceFirst("");
        long words = form.chars().filter(kind -> kind == 'w').count();
        long values = form.chars().filter(kind -> kind == 'n').count();
        if ((values > 2 && values >= 2 * words)
                || DAMAGED_FORM.matcher(form).find()
                || DAMAGED_TEXT.matcher(text).find()) {
            throw BadLine.damaged(line, whole);
        }
        return words > 0;
    }

    private static String kindOf(MatchResult token) {
        int group = 1;
        while (token.start(group) < 0) {
            group++;
        }
        return KINDS.get(group - 1);
    }
}
