package org.nqueens.cli.notation;

import java.io.IOException;
import java.io.InputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.nqueens.model.BadInputException;

/**
 * Reads one input line by line. Without its comment and its label, a line is numbers, squares, chess notation, JSON or
 * prose. Whatever it cannot read with certainty throws {@link BadInputException}, with the line and the cause.
 */
public final class PlacementReader {
    /** An object with a name in it, or whose names are on later lines. Other braces are only brackets. */
    private static final Pattern JSON_OBJECT = Pattern.compile("[\\s\\[,]*+\\{\\s*+(\"\\p{L}\\w*+\"\\s*+:|$)");

    /** The # of "Solution #1" starts none. */
    private static final Pattern COMMENT = Pattern.compile("//|(?<!\\p{L} ?)#|#(?! ?\\d)");

    private static final Pattern HASHES_AS_SQUARES = Pattern.compile("(?=.*?[Qq♛♕])(?:[\\s|]*+[#Qq♛♕.]){4,}+[\\s|]*+");

    /** What a spreadsheet writes in a cell that failed. It would pass for a comment, and hide the placement. */
    private static final Pattern FAILED_CELL = Pattern.compile("#(N/A|[A-Z]++(/0)?[!?]|#++(?=[,;\\t][\\d#]))");

    private static final Pattern RULE = Pattern.compile("(?=.*?([-=_*~`])\\1\\1|.*?\\+-\\+)[-=_*~`+|:\\s]*+");
    private static final Pattern LABEL_END = Pattern.compile("(?<=[:=>])|(?<=\\d[.)]\\s)|(?=[\\[({])");
    private static final Pattern LABEL = Pattern.compile(".*\\p{L}.*|\\s*+\\d++[:.)]\\s*+");
    private static final Pattern LABEL_OF_QUEENS = Pattern.compile(
            "(?i)\\W*+(\\d++|(solution|sol|placement|answer|result|queen( at)?)\\W*+\\d*+( at)?|(board|queens)\\W*+\\d++)\\W*+");
    private static final Pattern CLOSING_REMARK = Pattern.compile("(?<=[\\])])\\.\\s*+$|\\s\\(\\p{L}++\\)\\s*+$");

    /** As NumPy and spreadsheets write whole numbers. */
    private static final Pattern ZERO_DECIMALS = Pattern.compile("(?<=\\d)\\.0*+(?![\\d.])");

    private static final int LONGEST_LABEL = 200;

    private record LoneNumber(long line, String digits) {}

    private final Reading reading;
    private final Assembler assembler;
    private final RowScanner scanner;
    private final Prose prose;
    private int size;

    /** Lines of one number, until they prove to be N, a placement's number, or how many there are. */
    private final Map<String, LoneNumber> loneNumbers = new LinkedHashMap<>();

    private long loneLines;

    public PlacementReader(Reading reading, Consumer<Placement> sink, Consumer<String> warnings) {
        this.reading = reading;
        this.size = reading.size();
        this.prose = new Prose(reading.isBoard(), warnings);
        this.assembler = new Assembler(reading, sink.andThen(this::noteRead));
        this.scanner = new RowScanner(assembler);
    }

    /** A lone number before a placement may be its number, from 0 or from 1, or N. */
    private void noteRead(Placement placement) {
        size = placement.n();
        prose.sawPlacement();
        if (!loneNumbers.isEmpty()) {
            long number = assembler.placements();
            loneNumbers.keySet().removeAll(List.of("" + (number - 1), "" + number, "" + size));
        }
    }

    /** Reads a placement that was typed as arguments. */
    public void readTyped(String text) {
        assembler.expectColumns();
        readLine(1, text, true);
        finish();
    }

    public void read(InputStream in) throws IOException {
        Lines lines = new Lines(in);
        for (String text = lines.next(); text != null; text = lines.next()) {
            long line = lines.number();
            if (line == 1 && text.stripLeading().matches("(?s)<(svg|\\?xml|!).*")) {
                SvgPlacements.read(lines.from(text.stripLeading(), false), assembler::addWhole);
            } else if (text.indexOf('{') >= 0 && JSON_OBJECT.matcher(text).lookingAt()) {
                int start = text.indexOf('{');
                scanner.scan(line, text.substring(0, start), false);
                assembler.addColumns(line, JsonPlacement.columns(line, lines.from(text.substring(start), true)));
            } else {
                readLine(line, text, !lines.goesOn());
            }
        }
        finish();
    }

    /** How many lines were neither placements nor their frames. */
    public long proseLines() {
        return prose.lines() + loneLines;
    }

    private void readLine(long line, String whole, boolean endsLine) {
        if (Signs.isPlainRow(whole)) {
            scanner.scan(line, whole, endsLine);
            return;
        }
        String text = Signs.areNumbers(whole) ? whole : withoutComment(line, whole);
        if (text.indexOf(')') >= 0 && !scanner.isInList()) {
            // Here the bracket belongs to a label.
            text = text.replaceFirst("^(\\s*+\\d++)\\)", "$1:");
        }
        if (readBody(line, text, "", endsLine) || isFrame(text) || readLabelled(line, text, endsLine)) {
            return;
        }
        if (!endsLine || scanner.isInRow()) {
            throw new BadLine(
                    line, BadLine.quote(text.strip()) + " is neither numbers nor squares, but stands in a list");
        }
        assembler.passProse();
        prose.passOver(line, text, size);
    }

    private static String withoutComment(long line, String text) {
        Matcher comment = COMMENT.matcher(text);
        if (!comment.find() || HASHES_AS_SQUARES.matcher(text).matches()) {
            return text;
        }
        if (FAILED_CELL.matcher(text.substring(comment.start())).lookingAt()) {
            throw new BadLine(line, "a cell holds a spreadsheet's error in place of a column; mend it");
        }
        return text.substring(0, comment.start());
    }

    /** A rule, or the letters of a board's files. */
    private static boolean isFrame(String text) {
        String letters = text.replaceAll("[\\s,;|│\"]", "").toLowerCase(Locale.ROOT);
        return RULE.matcher(text).matches()
                || (letters.length() > 2 && "abcdefghijklmnopqrstuvwxyz".startsWith(letters));
    }

    private boolean readLabelled(long line, String text, boolean endsLine) {
        Matcher end = LABEL_END.matcher(text).region(0, Math.min(LONGEST_LABEL, text.length()));
        while (end.find()) {
            String label = text.substring(0, end.start());
            if (LABEL.matcher(label).matches()
                    && !Prose.couldHidePlacement(label)
                    && !(reading.isBoard() && label.toLowerCase(Locale.ROOT).contains("block"))
                    && readBody(
                            line,
                            CLOSING_REMARK.matcher(text.substring(end.start())).replaceFirst(""),
                            label,
                            endsLine)) {
                return true;
            }
        }
        return false;
    }

    /** Returns false if the text is no part of a placement. */
    private boolean readBody(long line, String text, String label, boolean endsLine) {
        if (Signs.areNumbers(text)) {
            return readNumbers(line, text, label, endsLine);
        }
        String whole = ZERO_DECIMALS.matcher(text).replaceAll("");
        if (ZERO_DECIMALS.matcher(text).results().count() > 2 && Signs.areNumbers(whole)) {
            return readNumbers(line, whole, label, endsLine);
        }
        String squares = Drawings.squaresOf(text);
        if (squares != null && (label.isEmpty() || squares.strip().length() > 3)) {
            if (RULE.matcher(text).matches() && !assembler.drawings().takes(text)) {
                return false;
            }
            if (text.chars().anyMatch(c -> c >= '1' && c <= '9') || text.matches("[\\s|]*0[^0]*+(0[\\s|]*)?")) {
                assembler.sawRanks();
            }
            scanner.scan(line, squares, endsLine);
            return true;
        }
        Placement chess = Chess.read(line, text, reading);
        if (chess != null) {
            assembler.addWhole(chess);
        }
        return chess != null;
    }

    private boolean readNumbers(long line, String text, String label, boolean endsLine) {
        String word = text.strip();
        boolean namesQueens = !label.isEmpty() && LABEL_OF_QUEENS.matcher(label).matches();
        if (!word.isEmpty() && word.chars().allMatch(Signs::isDigit) && !scanner.isInList() && endsLine) {
            boolean isRun = Prose.isRunOfColumns(word) && (size == 0 || size == word.length());
            if (namesQueens ? word.length() > 2 : isRun && label.isEmpty()) {
                scanner.scan(line, String.join(" ", word.split("", 0)), true);
            } else if (label.isEmpty()) {
                addLoneNumber(line, word);
            } else {
                return false;
            }
            return true;
        }
        // After a label, numbers may as well be a time or a score.
        if (!label.isEmpty()
                && endsLine
                && !(namesQueens && word.matches("\\D*+\\d++\\D++\\d.*"))
                && !word.matches("[\\[({][^\\])}]*+")
                && !Prose.couldHidePlacement(word)) {
            return false;
        }
        scanner.scan(line, text, endsLine);
        return true;
    }

    private void addLoneNumber(long line, String digits) {
        assembler.passProse();
        loneLines++;
        LoneNumber lone = new LoneNumber(line, digits);
        if (loneNumbers.putIfAbsent(digits, lone) == null && loneNumbers.size() > 3) {
            throw refusalOf(loneNumbers.values().iterator().next());
        }
    }

    private BadLine refusalOf(LoneNumber lone) {
        return new BadLine(
                lone.line,
                "a lone number is no placement, and this is neither N nor how many there are; write all of a placement's"
                        + " columns on one line" + (lone.digits.equals("1") ? ", or for N = 1 add --one-based" : ""));
    }

    private void finish() {
        scanner.finish();
        assembler.finish();
        LoneNumber only = loneNumbers.get("" + reading.base());
        if (assembler.placements() == 0 && only != null && loneLines == 1) {
            loneLines = 0;
            loneNumbers.clear();
            assembler.addColumns(only.line, new int[] {reading.base()});
        }
        loneNumbers
                .keySet()
                .removeAll(assembler.placements() == 0 ? List.of() : List.of("" + assembler.placements(), "" + size));
        if (!loneNumbers.isEmpty()) {
            throw refusalOf(loneNumbers.values().iterator().next());
        }
        if (assembler.placements() == 0) {
            throw new BadInputException(
                    reading.isBoard()
                            ? "it holds no board; draw one with Q, . and x"
                            : "the input holds no placement; write one as columns, such as 1 3 0 2");
        }
        prose.warnOfEmptyHeading();
    }
}
