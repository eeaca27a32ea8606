package org.nqueens.cli.notation;

import java.util.regex.Pattern;

/**
 * What a line may be, as patterns over the kinds of its tokens, which {@link Lexer} lists. docs/solutions.md says the
 * same in words.
 *
 * <pre>
 * line = [NUMBERING | LABEL] body [REMARK] [COMMENT]  |  frame  |  prose
 * body = NUMBERS  |  [rank] (SQUARES | GRID) [rank]  |  CHESS  |  FEN
 * </pre>
 *
 * In the patterns N is a whole number, S a sign, L anything with a letter, and G a gap between values.
 */
final class Grammar {
    static final Pattern NUMBERING = rule("[N][:)] | d(?=[^d]++$) | \\([N]\\)(?=[N])");
    static final Pattern LABEL = rule("(?=.*?[L]) .*? (?: [:d] | [N]\\) | (?=\\() )");

    /** After any other label, numbers may as well be a time or a score. */
    static final Pattern LABEL_OF_QUEENS = rule("[^NdL]*+ (?: [Nd] | k++ [^NdL]*+ [Nd]? k? ) [^NL]*+");

    static final Pattern REMARK = rule("(?<=\\))e$ | \\([wk]\\)$");

    /** The # of "Solution #1" starts none. */
    static final Pattern COMMENT = rule("(?<![L])\\# | \\#(?![Nd])");

    static final Pattern NUMBERS = rule("[NdG]*+");
    static final Pattern ONE_NUMBER = rule("[Nd]");
    static final Pattern SEVERAL_NUMBERS = rule("[G]*+ [Nd] [G]*+ [Nd] .*");
    static final Pattern OPEN_LIST = rule("\\( [^)]*+");

    /** Signs; or one letter among empty squares; or queens among zeros. */
    static final Pattern SQUARES =
            rule("(?=.*?[S])[SG]*+ | (?=(?:[^e-]*+.){3})[e\\-G]*+l[e\\-G]*+ | (?=(?:[^0]*+0){3})[0qxG]*+");

    static final Pattern SQUARES_WITH_HASHES = rule("(?=.*?q) (?:\\|*+[\\#qe]){4,}+ \\|*+ | (?=.{4}) e*+ \\# e*+");
    static final Pattern SQUARES_WITH_A_ONE = rule("(?=(?:[^e-]*+.){3}) [e\\-G]*+ 1 [e\\-G]*+");

    /** Cells that are blank if empty, between rules or commas, or each in its brackets. */
    static final Pattern GRID =
            rule("(?=(?:[^|,]*+.){3}) (?:\\|?+[N])? [|,]*+ [qxs] [|,]*+ [N]? | (?:\\([S]?\\)){3,}+");

    /** Its group is what the ranks enclose. */
    static final Pattern RANKED = rule("(?:\\|*+[N])? ([^N]{3,}+) (?:[N]\\|*+)?");

    static final Pattern CHESS = rule("[G]*+ c [cG]*+");
    static final Pattern FEN = rule("\"? f \"?");

    /** What prose must not have, as it may be a part of a placement. */
    static final Pattern PART_OF_A_BOARD = rule("qee | eqe | eeq | f");

    private Grammar() {}

    private static Pattern rule(String kinds) {
        return Pattern.compile(
                kinds.replace("N", "01n")
                        .replace("S", "qexs\\-")
                        .replace("L", "wklqxc")
                        .replace("G", ",|\"()"),
                Pattern.COMMENTS);
    }
}
