package org.nqueens.cli.notation;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.nqueens.model.Board;

/** Reads FEN: each rank from the top, as queens and numbers of empty squares. */
final class Fen {
    /** Its group is the ranks. The fields after them say nothing of the queens. */
    static final Pattern FORM =
            Pattern.compile("(?<![\\w/])([Qq\\d]++(?:/[Qq\\d]++){3,99}+)(?![\\w/])(?: [wb](?: [-\\w]++){0,4}+)?");

    private static final Pattern PART = Pattern.compile("\\d{1,3}|[Qq]");

    private Fen() {}

    static Placement read(long line, String text) {
        String[] ranks = text.split("/", -1);
        List<Board.Square> queens = new ArrayList<>();
        for (int row = 0; row < ranks.length; row++) {
            int column = 0;
            for (Matcher part = PART.matcher(ranks[row]); part.find(); ) {
                if (Character.isDigit(part.group().charAt(0))) {
                    column += Integer.parseInt(part.group());
                } else {
                    queens.add(new Board.Square(row, column++));
                }
            }
            if (column != ranks.length) {
                throw new BadLine(line, "this FEN has " + ranks.length + " ranks, but one of " + column + " squares");
            }
        }
        return Placement.of(line, Placement.Notation.FEN, ranks.length, queens);
    }
}
