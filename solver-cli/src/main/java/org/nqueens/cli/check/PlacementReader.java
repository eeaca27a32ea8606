package org.nqueens.cli.check;

import java.io.IOException;
import java.io.InputStream;
import java.util.regex.Pattern;
import org.nqueens.model.BadInputException;

/**
 * Reads one input line by line, and gives its placements to a checker. Whatever it cannot read with certainty throws
 * {@link BadInputException}, with the line and the cause.
 */
final class PlacementReader {
    /** An object with a name in it, or whose names are on later lines. Other braces are only brackets. */
    private static final Pattern JSON_OBJECT = Pattern.compile("[\\s\\[,]*+\\{\\s*+(\"\\p{L}\\w*+\"\\s*+:|$)");

    private static final Pattern HASHES_AS_SQUARES = Pattern.compile("(?=.*?[Qq♛♕])[#Qq♛♕.\\s]*+");

    /** What a spreadsheet writes in a cell that failed. It would pass for a comment, and hide the placement. */
    private static final Pattern FAILED_CELL = Pattern.compile("#(N/A|[A-Z]++(/0)?[!?]|#++(?=[,;\\t][\\d#]))");

    private static final Pattern QUEEN_AMONG_DASHES = Pattern.compile("(?=[^Qq♛♕]*+[Qq♛♕])[^-_]*+[-_]");
    private static final Pattern QUEEN_AMONG_BLANK_CELLS =
            Pattern.compile("(?=[^|,;\\t]*+.)[|,;\\s]*+[Qq♛♕][|,;\\s]*+");

    private final Checker checker;
    private final Assembler assembler;
    private final RowScanner scanner;
    private final Titles titles = new Titles();
    private boolean dashesAreSquares;
    private long lastTitle;
    private long placementsAtLastTitle;

    /** Columns are numbered from {@code base}. */
    PlacementReader(int base, Checker checker) {
        this.checker = checker;
        this.assembler = new Assembler(base, checker);
        this.scanner = new RowScanner(assembler::add);
    }

    /** Reads a placement that was typed as arguments. */
    void readColumns(String text) {
        assembler.expectColumns();
        readLine(text, 1);
        finish();
    }

    void read(InputStream in) throws IOException {
        Lines lines = new Lines(in);
        if (lines.isMarkup()) {
            SvgPlacements.read(lines.rest(), assembler::add);
        } else {
            for (String line = lines.next(); line != null; line = lines.next()) {
                readLine(line.indexOf('{') < 0 ? line : readObjects(line, lines), lines.number());
            }
        }
        finish();
    }

    /** Reads the JSON objects that a line starts with, and returns what follows the last of them in its line. */
    private String readObjects(String first, Lines lines) throws IOException {
        String line = first;
        int at = 0;
        while (JSON_OBJECT.matcher(line).region(at, line.length()).lookingAt()) {
            long number = lines.number();
            int start = line.indexOf('{', at);
            scanner.scan(number, line.substring(at, start), start - at);
            scanner.fillBracket();
            JsonPlacement.End end = new JsonPlacement.End();
            StringBuilder earlier = new StringBuilder();
            for (at = end.find(line, start); at < 0; at = end.find(line, start)) {
                earlier.append(line.substring(start).strip()).append('\n');
                String next = lines.next();
                if (next == null || earlier.length() > Lines.MAX_LENGTH) {
                    throw new BadLine(number, "the JSON object that starts here is never closed");
                }
                line = next;
                start = 0;
            }
            String object = earlier.toString().concat(line.substring(start, at));
            assembler.addColumns(number, JsonPlacement.columns(number, object));
        }
        return line.substring(at);
    }

    private void readLine(String whole, long number) {
        String line = whole;
        Content content = Content.of(line);
        if (content.kind() == Content.Kind.SQUARES) {
            dashesAreSquares |= QUEEN_AMONG_DASHES.matcher(line).lookingAt();
        }
        boolean mayBeRule =
                content.kind() == Content.Kind.SQUARES ? !dashesAreSquares : content.kind() == Content.Kind.TEXT;
        if (mayBeRule && Titles.isRule(line)) {
            return;
        }
        if (content.kind() == Content.Kind.SQUARES
                && QUEEN_AMONG_BLANK_CELLS.matcher(line).matches()) {
            throw new BadLine(number, "this row's other cells are blank; draw empty squares as '.'");
        }
        if (content.kind() == Content.Kind.TEXT || line.indexOf(')') >= 0) {
            line = Titles.withoutLabel(line);
            content = Content.of(line);
        }
        if (content.end() < line.length() && HASHES_AS_SQUARES.matcher(line).matches()) {
            throw new BadLine(number, "# starts a comment; draw empty squares as '.'");
        }
        if (content.end() < line.length()
                && FAILED_CELL.matcher(line.substring(content.end())).lookingAt()) {
            throw new BadLine(number, "a cell holds a spreadsheet's error in place of a column; mend it");
        }
        if (content.kind() == Content.Kind.TEXT) {
            titles.skip(number, line, checker.placements() > 0 || scanner.isInRow());
            lastTitle = number;
            placementsAtLastTitle = checker.placements();
            assembler.requireNoOpenBoard();
        } else {
            scanner.scan(number, line, content.end());
        }
    }

    private void finish() {
        scanner.finish();
        assembler.requireNoOpenBoard();
        if (checker.placements() == 0) {
            throw new BadInputException("the input holds no placement; write one as columns, such as 1 3 0 2");
        }
        if (placementsAtLastTitle == checker.placements()) {
            throw new BadLine(lastTitle, "no placement follows this heading, so the input may be cut short");
        }
    }
}
