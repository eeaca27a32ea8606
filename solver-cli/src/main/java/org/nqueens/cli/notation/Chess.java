package org.nqueens.cli.notation;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.nqueens.model.Board;

/** Reads chess squares and FEN. Rank 1 is the bottom row. */
final class Chess {
    private static final Pattern FEN_PART = Pattern.compile("\\d{1,3}|[Qq]");

    private Chess() {}

    /** Returns false for what only looks like squares, as the header {@code r1,r2,r3,r4} or the title {@code N8} does. */
    static boolean read(long line, Tokens tokens, Reading reading, Assembler assembler) {
        if (tokens.are(Grammar.FEN)) {
            assembler.addWhole(ofFen(
                    line,
                    tokens.text(tokens.kinds().indexOf('f')).split("\\s", -1)[0].split("/", -1)));
            return true;
        }
        List<List<String>> lists = new ArrayList<>(List.of(new ArrayList<>()));
        for (int token = 0; token < tokens.size(); token++) {
            if (tokens.kind(token) == 'c') {
                lists.get(lists.size() - 1).add(tokens.text(token).replaceAll("^\\D(?=\\D)|\\D+$", ""));
            } else if (tokens.kind(token) == ')' || tokens.values()[token] == ';') {
                lists.add(new ArrayList<>());
            }
        }
        lists.removeIf(List::isEmpty);
        // Brackets and semicolons part placements, unless they part single squares.
        return lists.stream().allMatch(list -> list.size() > 2)
                ? lists.stream().allMatch(list -> read(line, list, reading, assembler))
                : read(line, lists.stream().flatMap(List::stream).toList(), reading, assembler);
    }

    private static boolean read(long line, List<String> squares, Reading reading, Assembler assembler) {
        int[] files = squares.stream()
                .mapToInt(square -> Character.toLowerCase(square.charAt(0)) - 'a')
                .toArray();
        int[] ranks = squares.stream()
                .mapToInt(square -> Integer.parseInt(square.substring(1)) - 1)
                .toArray();
        boolean goesOn = squares.size() < 3 && assembler.isInChessList();
        if (!reading.isBoard() && !goesOn && !areSquares(line, squares, files, ranks, reading.header())) {
            return false;
        }
        if (squares.size() > 2 || reading.isBoard()) {
            assembler.addWhole(Placement.ofChess(line, ranks, files, 0, reading));
            return true;
        }
        for (int i = 0; i < squares.size(); i++) {
            assembler.addQueen(line, ranks[i] + reading.base(), files[i] + reading.base(), Placement.Notation.CHESS);
        }
        return true;
    }

    private static boolean areSquares(
            long line, List<String> squares, int[] files, int[] ranks, @Nullable Boolean header) {
        int n = squares.size();
        long different = IntStream.of(files).distinct().count();
        if (n < 3) {
            return squares.stream().allMatch(square -> square.matches("(?i)[a-l]([1-9]|1[012])"));
        }
        if (different > 2 || IntStream.of(files).anyMatch(file -> file >= n)) {
            return different > 2;
        }
        if (different == 1 && IntStream.of(ranks).anyMatch(rank -> rank < 0 || rank >= n)) {
            return IntStream.range(0, n).anyMatch(i -> ranks[i] != ranks[0] + i);
        }
        if (different == 1 && header == null) {
            throw BadLine.mayBeHeader(line);
        }
        return different == 2 || Boolean.FALSE.equals(header);
    }

    private static Placement ofFen(long line, String[] ranks) {
        List<Board.Square> queens = new ArrayList<>();
        for (int row = 0; row < ranks.length; row++) {
            int column = 0;
            for (Matcher part = FEN_PART.matcher(ranks[row]); part.find(); ) {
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
        return Placement.of(line, Placement.Notation.FEN, ranks.length, queens, List.of());
    }
}
