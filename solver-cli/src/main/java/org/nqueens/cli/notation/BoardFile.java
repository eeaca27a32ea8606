package org.nqueens.cli.notation;

import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.nqueens.model.BadInputException;
import org.nqueens.model.Board;
import org.nqueens.model.Limit;

/**
 * Reads a board to complete: a drawing, a list of given queens or a {@link CsplibFile}, under a title if it has one. Any
 * other line might be meant to change the board, and is refused.
 */
public final class BoardFile {
    private static final String FORMS = "a board is a drawing with Q, . and x; given queens, as (row,column) or d5,"
            + " with no label but 'queens'; or a CSPLib file. Start a remark with #";

    /** Essence, MiniZinc and clingo start their comments with these. */
    private static final Pattern OTHER_COMMENT = Pattern.compile("[$%].*");

    /** In clingo, facts in braces are a choice: those queens may stand there, and need not. */
    private static final Pattern CHOICE = Pattern.compile("\\{\\s*+queens?\\s*+\\(");

    private static final Pattern CSPLIB = Pattern.compile("(?i)\\bletting |\\b(init|blocks|diags) *+(=|be\\b)");
    private static final Pattern SIZE = Pattern.compile("(?i) *+n *+[=:] *+(\\d{1,9})[ ,;]*+");
    private static final Pattern LABEL = Pattern.compile("(?i)\\b(?:given[ _]?)?queens?\\b(?: at)? *+[:=]?");

    /** Four numbers in a row might be columns, and are no pairs. */
    private static final Pattern QUEEN = Pattern.compile("(?<=\\(|^) *+\\d{1,9}+[ ,;]++\\d{1,9}+(?=[ ,;]*+(?:\\)|$))"
            + "|(?<![\\w.-]|\\d, ?)\\d{1,9}+, ?\\d{1,9}+(?!, ?\\d)|" + Lists.SQUARE);

    private static final Pattern RULE = Pattern.compile("[-=_*~+:|` ─-╿]*+");
    private static final List<String> FILES = List.of(
            "abcdefghijklmnopqrstuvwxyz",
            "012345678910111213141516171819202122232425262728293031",
            "1234567891011121314151617181920212223242526272829303132");

    private static final Pattern WORD = Pattern.compile("\\p{L}{2}");
    private static final Pattern NAMES_A_SQUARE =
            Pattern.compile("\\d[ ,;]++\\d|(?i:\\b(?:row|col|column)\\W*+\\d)|\\dQ|Q\\.\\.|\\.\\.Q|" + Lists.SQUARE);

    private static final Pattern NO_TITLE_OF_LIST = Pattern.compile("""
            (?<!^sep) [:=] [\\ ,;"]*+ $                                                 # a label
            | block | forbid | exclu | banned | obstac | hole | wall | avoid | illegal | \\bnot?\\b
            | ^ (?!.*queen) .* \\b (?:squares|cells|fields) \\b                          # squares of another kind
            | \\b (?:one|1) \\W? (?:based|indexed)                                       # which --one-based decides
            | \\bcol \\w*+ \\W++ row                                                     # pairs the other way round
            | \\d\\D++\\d | \\d\\ *+[,;]\\ *+\\w | [,;(]\\ *+-?\\d | queen\\W*+\\d            # a damaged pair
            """, Pattern.COMMENTS | Pattern.CASE_INSENSITIVE);

    private final int base;
    private int size;
    private final List<Drawing> drawn = new ArrayList<>();
    private final Drawings drawings = new Drawings(new Styles(), drawn::add);
    private @Nullable Board listed;
    private int depth;
    private boolean isPastTitle;

    /** A line that suits a drawing, but leaves open what a list means. */
    private @Nullable BadLine doubtOfList;

    private BoardFile(int base, int size) {
        this.base = base;
        this.size = size;
    }

    /** {@code size} is N, or 0 if the file is to tell. */
    public static Board read(String text, int base, int size) throws IOException {
        List<String> lines = new ArrayList<>();
        Lines source = new Lines(new StringReader(text));
        StringBuilder line = new StringBuilder();
        boolean endsBlockComment = text.contains("*%");
        for (String piece = source.next(); piece != null; piece = source.next()) {
            line.append(piece);
            if (!source.goesOn()) {
                if (endsBlockComment) {
                    requireLineComment(source.number(), line.toString().stripTrailing());
                }
                lines.add(Comments.remove(
                        source.number(), OTHER_COMMENT.matcher(line).replaceFirst("")));
                line.setLength(0);
            }
        }
        BoardFile file = new BoardFile(base, size);
        return lines.stream().anyMatch(each -> CSPLIB.matcher(each).find()) ? file.ofCsplib(lines) : file.of(lines);
    }

    /** In clingo a comment runs from %* to *%, which may be before the end of the line or on a later one. */
    private static void requireLineComment(long line, String text) {
        int start = text.indexOf('%');
        if (text.startsWith("%*", start) && text.indexOf("*%", start + 2) != text.length() - 2) {
            throw new BadLine(line, "a comment from %* to *% is not read; start each of its lines with % and a space");
        }
    }

    private Board ofCsplib(List<String> lines) {
        for (int i = 0;
                !lines.get(i).contains("=") && !CSPLIB.matcher(lines.get(i)).find();
                i++) {
            if (!RULE.matcher(lines.get(i)).matches() && !isTitle(lines.get(i))) {
                throw notRead(i + 1, lines.get(i));
            }
            lines.set(i, "");
        }
        CsplibFile file = new CsplibFile(String.join("\n", lines) + "\n");
        if (file.size() == 0 && size == 0) {
            throw new BadLine(1, "this file does not set n; give N too");
        }
        return file.fill(empty(file.lineOf("n"), file.size() == 0 ? size : file.size()));
    }

    private Board of(List<String> lines) {
        for (int i = 0; i < lines.size(); i++) {
            readLine(i + 1, lines.get(i));
        }
        drawings.end();
        if (drawn.size() > (listed == null ? 1 : 0)) {
            throw new BadLine(drawn.get(drawn.size() - 1).line(), "this is a second board; give one at a time");
        }
        if (!drawn.isEmpty()) {
            return of(drawn.get(0));
        }
        if (listed == null) {
            throw new BadInputException("it holds no board; " + FORMS);
        }
        if (depth != 0) {
            throw new BadLine(lines.size(), "the brackets do not match, so the list may be cut short");
        }
        if (doubtOfList != null) {
            throw doubtOfList;
        }
        return listed;
    }

    private void readLine(long line, String text) {
        DrawnLine row = DrawnLine.of(text, /* isBoard= */ true);
        Matcher stated = SIZE.matcher(text);
        String list = LABEL.matcher(Spelling.plain(text)).replaceAll(" ").replaceAll("(?<=\\d)\\.0++\\b", "");
        if (CHOICE.matcher(text).find()) {
            throw notRead(line, text);
        } else if (row != null && row.label().matches("[\\d :.)]*+")) {
            drawings.add(line, row);
            isPastTitle |= !row.mayBeRule();
        } else if (stated.matches()) {
            size = empty(line, Integer.parseInt(stated.group(1))).size();
        } else if (QUEEN.matcher(list).replaceAll("").replace(").", ")").matches("[ ,;()]*+")) {
            addQueens(line, list);
        } else if (!RULE.matcher(text).matches()) {
            String signs = text.replaceAll("[ ,;|\"]", "").toLowerCase(Locale.ROOT);
            boolean isFiles = FILES.stream().anyMatch(files -> files.startsWith(signs));
            if (!isFiles && (isPastTitle || !isTitle(text))) {
                throw notRead(line, text);
            }
            if (doubtOfList == null
                    && (isFiles
                            || NO_TITLE_OF_LIST
                                    .matcher(Spelling.withFiguresAsWords(text))
                                    .find())) {
                doubtOfList = notRead(line, text);
            }
        }
    }

    private static boolean isTitle(String text) {
        return WORD.matcher(text).find()
                && !NAMES_A_SQUARE.matcher(Spelling.withFiguresAsWords(text)).find();
    }

    private static BadLine notRead(long line, String text) {
        return new BadLine(line, BadLine.quote(text.strip()) + " is not read: " + FORMS);
    }

    private void addQueens(long line, String list) {
        depth += list.chars().map(c -> c == '(' ? 1 : c == ')' ? -1 : 0).sum();
        if (list.contains("(")) {
            listed = listedSoFar(line);
        }
        for (Matcher queen = QUEEN.matcher(list); queen.find(); ) {
            Board board = listedSoFar(line);
            String[] parts =
                    queen.group().strip().replaceFirst("^\\D(?=\\D)", "").split("[ ,;]++|(?<=\\p{L})", 2);
            boolean isSquare = Character.isLetter(parts[0].charAt(0));
            int row = isSquare ? size - Integer.parseInt(parts[1]) : Integer.parseInt(parts[0]) - base;
            int column = isSquare ? Character.toLowerCase(parts[0].charAt(0)) - 'a' : Integer.parseInt(parts[1]) - base;
            if (row < 0 || row >= size || column < 0 || column >= size) {
                throw new BadLine(
                        line,
                        "a square is off the board, whose rows and columns go from " + base + " to "
                                + (size - 1 + base));
            }
            listed = board.withQueen(row, column);
        }
    }

    private Board listedSoFar(long line) {
        if (size == 0) {
            throw new BadLine(line, "a list of squares does not tell the board's size; give N too");
        }
        isPastTitle = true;
        return listed == null ? empty(line, size) : listed;
    }

    private Board of(Drawing drawing) {
        drawing.requireNone(drawing.otherSigns(Drawing.QUEENS + Drawing.EMPTIES + Drawing.BLOCKS, Integer.MAX_VALUE));
        Board board = empty(drawing.line(), drawing.rows().size());
        for (Board.Square queen : drawing.squaresWith(Drawing.QUEENS)) {
            board = board.withQueen(queen.row(), queen.column());
        }
        for (Board.Square block : drawing.squaresWith(Drawing.BLOCKS)) {
            board = board.withBlock(block.row(), block.column());
        }
        return board;
    }

    private Board empty(long line, int n) {
        if (size != 0 && n != size) {
            throw new BadLine(line, "this board has N = " + n + ", not " + size);
        }
        if (!Limit.SIZE.allows(n)) {
            throw new BadLine(line, "this board has N = " + n + ", but N must be from 1 to " + Limit.SIZE.most());
        }
        return Board.empty(n);
    }
}
