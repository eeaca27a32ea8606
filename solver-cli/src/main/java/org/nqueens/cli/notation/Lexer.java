package org.nqueens.cli.notation;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Cuts a line into tokens, up to a {@code //}. Spaces only part them. Each has one of these kinds:
 *
 * <pre>
 * 0 1 n  a whole number      d  one written as 2. or 2.0    m  a measure or a code: 0.25, 8x8, r_1
 * c      a chess square      f  FEN                         l  a lone letter, or a word such as None
 * w      a word              k  a word that names queens
 * q      a queen             e  an empty square             x  x or o     s  any other sign
 * ,      comma or semicolon  |  a table's rule              "  a quote    ( )  any bracket
 * :      one of : = &gt;        - #  themselves                ?  anything else
 * </pre>
 */
final class Lexer {
    /** {@code G} is how a given queen is drawn. */
    static final String QUEENS = "QqG♛♕👑";

    static final String EMPTIES = ".·_-□◻⬜";
    static final String BLOCKS = "xX";

    /** Each kind, followed by its characters. The spaces are zero-width ones, a queen's styles, and DOS's end of file. */
    private static final String[] SIGNS = {
        "--",
        "##",
        "q" + QUEENS,
        "e" + EMPTIES,
        "xoO" + BLOCKS,
        "s*@+&$%•◼",
        ",,;",
        "||",
        "\"\"'‘’“”",
        "([({",
        ")])}",
        "::=>",
        "n0123456789",
        " \u200B\uFE0E\uFE0F\u001A"
    };

    private static final char[] LATIN = new char[256];

    /** The tokens of several characters, in the order in which they are tried. Those of kind s are a run of signs. */
    private static final String LONG_KINDS = "fdmcsklwm";

    private static final Pattern LONG = Pattern.compile("""
            ((?=(?:[Qq\\d]++/){3} | [\\d/]*+[Qq][\\d/]*+[Qq]) [Qq\\d]++ (?:/[Qq\\d]++){1,99}+ (?:\\ [wb](?:\\ [-\\w]++){0,4}+)?)
            | (\\d++\\.0*+(?![\\d.]))
            | (\\d++\\ ?[x×]\\ ?(?=[4-9]|\\d\\d)\\d++\\b(?![\\s,;]*+\\d) | (?<!\\.)\\d++\\.\\d++(?!\\.\\d) | \\p{L}_\\d++)
            | ([Q♛♕]?[a-zA-Z]\\d\\d?+(?![\\p{L}\\d]))
            | ((?:[QqGxXoO]++ | (?=0*+[QqxX])[0QqxX]{4,}+)(?![\\p{L}\\d]))
            | ((?i:solution|sol|placement|answer|result|board|queen|at)(?!\\p{L}))
            | ((?i:none|null|nil|nan|na|inf|undefined)(?![\\p{L}\\d]))
            | (\\p{L}{2}[\\p{L}\\d]*+)
            | ((?=\\d*+\\p{L})[\\p{L}\\d]{2,}+)
            """, Pattern.COMMENTS);

    static {
        for (int c = 0; c < LATIN.length; c++) {
            LATIN[c] = lookUp(c);
        }
    }

    private final String line;
    private final StringBuilder kinds = new StringBuilder();
    private final int[] values;
    private final int[] starts;
    private int at;

    private Lexer(String line) {
        this.line = line;
        this.values = new int[line.length()];
        this.starts = new int[line.length() + 1];
    }

    static Tokens cut(String line) {
        Lexer lexer = new Lexer(line);
        while (lexer.at < line.length() && !line.startsWith("//", lexer.at)) {
            lexer.next();
        }
        lexer.starts[lexer.kinds.length()] = lexer.at;
        return new Tokens(line, lexer.kinds.toString(), lexer.values, lexer.starts);
    }

    static char kindOf(int c) {
        return c < LATIN.length ? LATIN[c] : lookUp(c);
    }

    private static char lookUp(int c) {
        for (String signs : SIGNS) {
            if (signs.indexOf(c, 1) > 0) {
                return signs.charAt(0);
            }
        }
        if (Character.isWhitespace(c) || Character.isSpaceChar(c)) {
            return ' ';
        }
        if (Character.getType(c) == Character.OTHER_SYMBOL) {
            return c >= '─' && c <= '╿' ? '|' : 's';
        }
        return Character.isLetter(c) ? 'l' : '?';
    }

    private char kindAt(int index) {
        return index < line.length() ? kindOf(line.charAt(index)) : ' ';
    }

    private void next() {
        int value = line.codePointAt(at);
        int end = at + Character.charCount(value);
        char kind = kindOf(value);
        if (kind == 'n') {
            // Numbers past any board's size all read as the first that is.
            for (value -= '0'; kindAt(end) == 'n'; end++) {
                value = Math.min(Ints.MOST + 1, 10 * value + line.charAt(end) - '0');
            }
            kind = end == at + 1 && value < 2 ? line.charAt(at) : 'n';
        }
        if (kind == ' ') {
            at = end;
        } else if (!mayGoOn(kind, end) || !addLong(value)) {
            add(kind, value, end);
        }
    }

    /** Most tokens plainly end, and millions of them should not each cost a pattern. */
    private boolean mayGoOn(char kind, int end) {
        return "01nlqx".indexOf(kind) >= 0
                && (" ,|\")".indexOf(kindAt(end)) < 0 || line.startsWith(" x", end) || line.startsWith(" ×", end));
    }

    private boolean addLong(int value) {
        Matcher token = LONG.matcher(line).region(at, line.length()).useTransparentBounds(true);
        if (!token.lookingAt()) {
            return false;
        }
        int group = 0;
        while (token.start(group + 1) < 0) {
            group++;
        }
        if (LONG_KINDS.charAt(group) != 's') {
            add(LONG_KINDS.charAt(group), value, token.end());
        }
        while (at < token.end()) {
            char sign = line.charAt(at);
            add(sign == '0' ? '0' : kindOf(sign), sign == '0' ? 0 : sign, at + 1);
        }
        return true;
    }

    private void add(char kind, int value, int end) {
        values[kinds.length()] = value;
        starts[kinds.length()] = at;
        kinds.append(kind);
        at = end;
    }
}
