package org.nqueens.internal.tiles.keys;

import java.util.ArrayList;
import java.util.List;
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
 */
public record Piece(
        SetList evenRows,
        SetList oddRows,
        SetList evenColumns,
        SetList oddColumns,
        Weights weights,
        boolean hasTranslates,
        Board board) {
    /** The lists are in the order of {@link #lists}. */
    public static Piece of(List<SetList> lists, Weights weights, boolean hasTranslates, Board board) {
        return new Piece(lists.get(0), lists.get(1), lists.get(2), lists.get(3), weights, hasTranslates, board);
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
        List<SetList> lists = new ArrayList<>(lists());
        // These columns are in no tree of the fuller colour, which takes most of the time and gains most from size.
        int preferred = 4 * evenRows.size() <= n() ? 2 : 3;
        int longest = preferred;
        for (int which = lists.size() - 1, most = 2 * (lists.get(preferred).count() - 1); which >= 0; which--) {
            if (lists.get(which).count() - 1 > most) {
                most = lists.get(which).count() - 1;
                longest = which;
            }
        }
        lists.set(longest, lists.get(longest).half(half));
        return of(lists, weights, hasTranslates, board);
    }
}
