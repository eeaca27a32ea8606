package org.nqueens.cli.notation;

import java.io.IOException;
import java.io.InputStream;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.nqueens.model.BadInputException;

/**
 * Reads one input line by line, by the {@link Grammar}. Whatever it cannot read with certainty throws {@link
 * BadInputException}, with the line and the cause.
 */
public final class PlacementReader {
    /** An object with a name in it, or whose names are on later lines. Other braces are only brackets. */
    private static final Pattern JSON_OBJECT = Pattern.compile("[\\s\\[,]*+\\{\\s*+(\"\\p{L}\\w*+\"\\s*+:|$)");

    /** What a spreadsheet writes in a cell that failed. It would pass for a comment, and hide the placement. */
    private static final Pattern FAILED_CELL = Pattern.compile("#(N/A|[A-Z]++(/0)?[!?]|#++(?=[,;\\t][\\d#]))");

    private static final Pattern RULE_IN_COMMENT = Pattern.compile("#\\s++\\S++");

    private static final int LONGEST_LABEL = 50;
    private static final Tokens NO_LABEL = Lexer.cut("");

    private final Reading reading;
    private final Assembler assembler;
    private final RowScanner scanner;
    private final Prose prose;
    private final LoneNumbers loneNumbers = new LoneNumbers();
    private int size;

    // The line in hand, which may be only a piece of a long one.
    private long line = 1;
    private boolean endsLine = true;

    public PlacementReader(Reading reading, Consumer<Placement> sink, Consumer<String> warnings) {
        this.reading = reading;
        this.size = reading.size();
        this.prose = new Prose(reading.isBoard(), warnings);
        this.assembler = new Assembler(reading, sink.andThen(this::noteRead));
        this.scanner = new RowScanner(assembler);
    }

    private void noteRead(Placement placement) {
        size = placement.n();
        prose.saw(placement);
        if (loneNumbers.isAnyOpen()) {
            loneNumbers.explain(assembler.placements() - 1, assembler.placements(), (long) size);
        }
    }

    /** Reads a placement that was typed as arguments. */
    public void readTyped(String text) {
        assembler.expectColumns();
        readLine(Lexer.cut(text));
        finish();
    }

    public void read(InputStream in) throws IOException {
        Lines lines = new Lines(in);
        for (String text = lines.next(); text != null; text = lines.next()) {
            line = lines.number();
            endsLine = !lines.goesOn();
            if (line == 1 && text.stripLeading().matches("(?s)<(svg|\\?xml|!).*")) {
                SvgPlacements.read(lines.from(text.stripLeading(), false), assembler::addWhole);
            } else if (text.indexOf('{') >= 0 && JSON_OBJECT.matcher(text).lookingAt()) {
                int start = text.indexOf('{');
                scanner.scan(line, Lexer.cut(text.substring(0, start)), false, false);
                assembler.addColumns(line, JsonPlacement.columns(line, lines.from(text.substring(start), true)));
            } else {
                readLine(Lexer.cut(text));
            }
        }
        finish();
    }

    /** How many lines were neither placements nor their frames. */
    public long proseLines() {
        return prose.lines() + loneNumbers.lines() + assembler.titles();
    }

    private void readLine(Tokens whole) {
        Tokens tokens = whole.kinds().indexOf('#') < 0 ? whole : withoutComment(whole);
        if (whole.size() == 0) {
            assembler.drawings().passBlankLine();
        }
        Matcher numbering = Grammar.NUMBERING.matcher(tokens.kinds());
        boolean isRead = (numbering.lookingAt() && !scanner.isInList())
                ? readAfterLabel(tokens, numbering.end())
                : readBody(NO_LABEL, tokens);
        if (isRead || Drawings.isFrame(tokens.text()) || readLabelled(tokens)) {
            return;
        }
        if (!endsLine || scanner.isInRow()) {
            throw new BadLine(
                    line, BadLine.quote(tokens.text()) + " is neither numbers nor squares, but stands in a list");
        }
        assembler.passProse();
        prose.passOver(line, tokens, size);
    }

    private Tokens withoutComment(Tokens tokens) {
        Matcher comment = Grammar.COMMENT.matcher(tokens.kinds());
        if (!comment.find()
                || (tokens.are(Grammar.SQUARES_WITH_HASHES)
                        && !RULE_IN_COMMENT.matcher(tokens.text()).matches())) {
            return tokens;
        }
        if (FAILED_CELL
                .matcher(tokens.part(comment.start(), tokens.size()).text())
                .lookingAt()) {
            throw new BadLine(line, "a cell holds a spreadsheet's error in place of a column; mend it");
        }
        return tokens.part(0, comment.start());
    }

    /** The label is the shortest start of the line that leaves a body. */
    private boolean readLabelled(Tokens tokens) {
        Matcher label = Grammar.LABEL.matcher(tokens.kinds()).useTransparentBounds(true);
        for (int end = 1; end < Math.min(LONGEST_LABEL, tokens.size()); end++) {
            if (label.region(0, end).matches() && readAfterLabel(tokens, end)) {
                return true;
            }
        }
        return false;
    }

    private boolean readAfterLabel(Tokens tokens, int end) {
        Tokens label = tokens.part(0, end);
        Matcher remark = Grammar.REMARK.matcher(tokens.kinds());
        return !Prose.couldHidePlacement(label)
                && !(reading.isBoard() && Prose.speaksOfBlocks(label))
                && readBody(label, tokens.part(end, remark.find(end) ? remark.start() : tokens.size()));
    }

    /** Returns false if it is no part of a placement. */
    private boolean readBody(Tokens label, Tokens body) {
        if (body.are(Grammar.NUMBERS)) {
            return readNumbers(label, body);
        }
        if (body.are(Grammar.CHESS) || body.are(Grammar.FEN)) {
            return Chess.read(line, body, reading, assembler);
        }
        Tokens row = assembler.drawings().rowOf(body);
        if (row == null || (label.size() > 0 && row.size() < 4)) {
            return false;
        }
        if (row.size() < body.size() && body.are(Grammar.RANKED)) {
            assembler.sawRanks();
        }
        scanner.scan(line, row, true, endsLine);
        return true;
    }

    private boolean readNumbers(Tokens label, Tokens numbers) {
        boolean isBare = label.size() == 0;
        boolean namesQueens = !isBare && label.are(Grammar.LABEL_OF_QUEENS);
        if (numbers.size() == 1 && numbers.are(Grammar.ONE_NUMBER) && !scanner.isInList() && endsLine) {
            String digits = numbers.text(0).replaceAll("\\..*|\\D", "");
            boolean isRun = Prose.isRunOfColumns(digits) && (size == 0 || size == digits.length());
            // After "Answer:" a number of another length is a total, and after "Solution 2:" a run that was cut short.
            boolean mayBeTotal =
                    size > 0 && size != digits.length() && !label.kinds().matches(".*[01nd].*");
            if (isBare ? isRun : namesQueens && digits.length() > 2 && !mayBeTotal) {
                scanner.scan(line, Lexer.cut(digits.replace("", " ")), false, true);
                return true;
            }
            if (isBare) {
                assembler.passProse();
                loneNumbers.add(line, Long.parseLong(digits, 0, Math.min(18, digits.length()), 10));
            }
            return isBare;
        }
        boolean areQueens = isBare
                || !endsLine
                || (namesQueens && numbers.are(Grammar.SEVERAL_NUMBERS))
                || numbers.are(Grammar.OPEN_LIST)
                || Prose.couldHidePlacement(numbers);
        if (areQueens) {
            scanner.scan(line, numbers, false, endsLine);
        }
        return areQueens;
    }

    private void finish() {
        scanner.finish();
        assembler.finish();
        long lineOfOnly = assembler.placements() == 0 ? loneNumbers.takeOnly(reading.base()) : 0;
        if (lineOfOnly > 0) {
            assembler.addColumns(lineOfOnly, new int[] {reading.base()});
        }
        if (assembler.placements() > 0) {
            loneNumbers.explain(assembler.placements(), (long) size);
        }
        loneNumbers.requireAllExplained();
        if (assembler.placements() == 0) {
            throw new BadInputException(
                    reading.isBoard()
                            ? "it holds no board; draw one with Q, . and x"
                            : "the input holds no placement; write one as columns, such as 1 3 0 2");
        }
        prose.finish();
    }
}
