package org.nqueens.internal.tiles.keys;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nqueens.model.Board;

/**
 * All the keys that four lists of sets make. Its value is the sum, over those keys, of the weight times black's count
 * times white's.
 *
 * <p>A <em>word</em> is an even set with an odd one. The piece's words of rows, and those of columns, are numbered even
 * set by even set.
 *
 * @param hasTranslates whether the lists hold the translates of their sets, so that shapes would save work
 * @param board the squares that count. Shapes hold only on the empty one.
 * @param given a hint for the join, which changes no count
 */
public record Piece(
        SetList evenRows,
        SetList oddRows,
        SetList evenColumns,
        SetList oddColumns,
        Weights weights,
        boolean hasTranslates,
        Board board,
        @Nullable Given given) {
    /**
     * A queen of the board, whose row and column every key gives to her colour. The other colour then counts as it does
     * without her.
     *
     * @param wider a piece without her that has all these keys, and so all the other colour's counts
     * @param sharers how many neighbouring pieces have the same wider one
     */
    public record Given(Board.Square queen, Piece wider, int sharers) {}

    public static boolean isBlack(Board.Square square) {
        return (square.row() + square.column()) % 2 == 1;
    }

    public Piece with(Given hint) {
        return new Piece(evenRows, oddRows, evenColumns, oddColumns, weights, hasTranslates, board, hint);
    }

    /** The lists are in the order of {@link #lists}. */
    public static Piece of(List<SetList> lists, Weights weights, boolean hasTranslates, Board board) {
        return new Piece(lists.get(0), lists.get(1), lists.get(2), lists.get(3), weights, hasTranslates, board, null);
    }

    public int n() {
        return evenRows.lines() + oddRows.lines();
    }

    public int rowWords() {
        return evenRows.count() * oddRows.count();
    }

    public int columnWords() {
        return evenColumns.count() * oddColumns.count();
    }

    public long keys() {
        return (long) rowWords() * columnWords();
    }

    public int rowClass(int word) {
        return weights.rowClass(evenRows.sets()[word / oddRows.count()], oddRows.sets()[word % oddRows.count()]);
    }

    public int columnClass(int word) {
        int odds = oddColumns.count();
        return weights.columnClass(evenColumns.sets()[word / odds], oddColumns.sets()[word % odds]);
    }

    public Key key(int rowWord, int columnWord) {
        return new Key(
                evenRows.sets()[rowWord / oddRows.count()],
                oddRows.sets()[rowWord % oddRows.count()],
                evenColumns.sets()[columnWord / oddColumns.count()],
                oddColumns.sets()[columnWord % oddColumns.count()]);
    }

    public List<SetList> lists() {
        return List.of(evenRows, oddRows, evenColumns, oddColumns);
    }

    /** One half, by a long list. The piece must have two keys or more. */
    public Piece half(int half) {
        List<SetList> lists = lists();
        // These columns are in no tree of the fuller colour, which takes most of the time and gains most from size.
        int preferred = 4 * evenRows.size() <= n() ? 2 : 3;
        int longest = preferred;
        for (int which = lists.size() - 1, most = 2 * (lists.get(preferred).count() - 1); which >= 0; which--) {
            if (lists.get(which).count() - 1 > most) {
                most = lists.get(which).count() - 1;
                longest = which;
            }
        }
        return half(longest, half);
    }

    /** The earlier or the later half of the keys, in the order of their words. There must be two keys or more. */
    public Piece halfInOrder(int half) {
        int first = 0;
        while (lists().get(first).count() == 1) {
            first++;
        }
        return half(first, half);
    }

    private Piece half(int which, int half) {
        List<SetList> lists = new ArrayList<>(lists());
        lists.set(which, lists.get(which).half(half));
        Piece part = of(lists, weights, hasTranslates, board);
        return given == null
                ? part
                : part.with(
                        new Given(given.queen, of(lists, weights, given.wider.hasTranslates, given.wider.board), 1));
    }
}
