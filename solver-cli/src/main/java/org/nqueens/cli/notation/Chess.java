package org.nqueens.cli.notation;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nqueens.model.Board;

/** Reads a line of chess squares, or of FEN. Rank 1 is the bottom row. */
final class Chess {
    private static final Pattern SQUARE = Pattern.compile("(?i)(?:[Q♛♕](?=[a-z]))?([a-z])(\\d\\d?)");
    private static final Pattern FEN =
            Pattern.compile("[\\s\"]*+([Qq\\d]++(?:/[Qq\\d]++){3,99}+)(?: [wb](?: [-\\w]++){0,4}+)?[\\s\"]*+");
    private static final Pattern FEN_PART = Pattern.compile("\\d{1,3}|[Qq]");

    private Chess() {}

    /** Returns null if the text is neither, or is a header such as {@code r1,r2,r3,r4}. */
    static @Nullable Placement read(long line, String text, Reading reading) {
        Matcher fen = FEN.matcher(text);
        return fen.matches() ? ofFen(line, fen.group(1).split("/", -1)) : ofSquares(line, text, reading);
    }

    private static Placement ofFen(long line, String[] ranks) {
        List<Board.Square> queens = new ArrayList<>();
        for (int row = 0; row < ranks.length; row++) {
            int column = 0;
            for (Matcher part = FEN_PART.matcher(ranks[row]); part.find(); ) {
                if (Signs.isDigit(part.group().charAt(0))) {
                    column += Integer.parseInt(part.group());
                } else {
                    queens.add(new Board.Square(row, column++));
                }
            }
            if (column != ranks.length) {
                throw new BadLine(line, "this FEN has " + ranks.length + " ranks, but one of " + column + " squares");
            }
        }
        return Placement.of(line, Placement.Notation.FEN, ranks.length, queens, List.of());
    }

    private static @Nullable Placement ofSquares(long line, String text, Reading reading) {
        List<Matcher> squares = Stream.of(text.split("[\\s,;|\"'\\[\\](){}]+", -1))
                .filter(word -> !word.isEmpty())
                .map(SQUARE::matcher)
                .toList();
        if (squares.isEmpty() || !squares.stream().allMatch(Matcher::matches)) {
            return null;
        }
        if (squares.size() < 3 && !reading.isBoard()) {
            if (squares.stream().allMatch(square -> square.group().matches("Q?[a-h][1-8]"))) {
                throw new BadLine(line, "write all of a placement's chess squares on one line");
            }
            return null;
        }
        int n = reading.sizeFor(line, squares.size());
        List<Board.Square> queens = squares.stream()
                .map(square -> new Board.Square(
                        n - Integer.parseInt(square.group(2)),
                        Character.toLowerCase(square.group(1).charAt(0)) - 'a'))
                .toList();
        long files = queens.stream().map(Board.Square::column).distinct().count();
        if (!queens.stream().allMatch(queen -> queen.row() >= 0 && queen.row() < n && queen.column() < n)) {
            if (files > 2
                    || reading.isBoard()
                    || (files == 2 && queens.stream().allMatch(queen -> queen.column() < n))) {
                throw new BadLine(line, "a square is off the board of " + n + " ranks and files");
            }
            return null;
        }
        if (files == 1 && !reading.isBoard() && !Boolean.FALSE.equals(reading.header())) {
            if (reading.header() == null) {
                throw BadLine.mayBeHeader(line);
            }
            return null;
        }
        return Placement.of(line, Placement.Notation.CHESS, n, queens, List.of());
    }
}
