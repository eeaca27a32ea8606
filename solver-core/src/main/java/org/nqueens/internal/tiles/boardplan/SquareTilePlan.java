package org.nqueens.internal.tiles.boardplan;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.nqueens.internal.plan.Matchings;
import org.nqueens.internal.plan.Squares;
import org.nqueens.internal.tiles.TilePlan;
import org.nqueens.internal.tiles.keys.Job;
import org.nqueens.internal.tiles.keys.Piece;
import org.nqueens.internal.tiles.keys.SetList;
import org.nqueens.internal.tiles.keys.Weights;
import org.nqueens.internal.tiles.plan2.Families;
import org.nqueens.model.Board;
import org.nqueens.model.Board.Square;
import org.nqueens.model.Breakdown;

/**
 * Subtotals by tiles. A unit is one of the {@link BoardPieces} with a queen on one square, the square changing fastest. It
 * keeps the keys that give the queen's row and column to her colour.
 */
public final class SquareTilePlan extends TilePlan {
    private static final int LIST_SETS = 128;

    private final String name;
    private final boolean isRuledOut;
    private final Squares squares;
    private final int perPiece;
    private final BoardPieces pieces;

    public SquareTilePlan(String name, Board board, Breakdown breakdown) {
        super(board);
        this.name = name;
        this.isRuledOut = Matchings.ruleOut(board);
        this.squares = new Squares(board, breakdown);
        this.perPiece = squares.counted().size();
        int evenRowSets = n() <= 26 ? LIST_SETS : 8 * LIST_SETS;
        this.pieces = new BoardPieces(
                board, evenRowSets, LIST_SETS, BoardTilePlan.MOST_UNITS / (1 + perPiece), SquareTilePlan::byFamily);
    }

    /** Keeps the sets that share shapes together. */
    private static int[] byFamily(int[] sets, int lines) {
        return IntStream.of(sets)
                .mapToLong(set -> (long) Families.bracelet(set, lines) << Integer.SIZE | set)
                .sorted()
                .mapToInt(ranked -> (int) ranked)
                .toArray();
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public int units() {
        return pieces.count() * perPiece;
    }

    @Override
    public long cost(int unit) {
        return 1 + pieces.cost(unit / perPiece) / perPiece;
    }

    @Override
    public List<Job> jobs(int unit) {
        Square queen = squares.ofUnit(unit);
        List<SetList> all = pieces.lists(unit / perPiece);
        List<Square> alike = squares.counted().stream()
                .filter(square -> Piece.isBlack(square) == Piece.isBlack(queen))
                .toList();
        List<SetList> own = kept(all, List.of(queen));
        Board board = board().withQueen(queen.row(), queen.column());
        Weights one = (rows, columns) -> 1;
        if (own.stream().anyMatch(list -> list.count() == 0)) {
            return List.of(new Job(Piece.of(all, one, false, board), 1, 1, true));
        }
        Piece shared = Piece.of(kept(all, alike), one, board().isEmpty(), board());
        Piece piece = Piece.of(own, one, false, board).with(new Piece.Given(queen, shared, alike.size()));
        return List.of(new Job(piece, 1, pieces.treeUses(unit / perPiece), isRuledOut));
    }

    /** The sets that leave room for at least one of the queens. */
    private static List<SetList> kept(List<SetList> lists, List<Square> queens) {
        List<SetList> kept = new ArrayList<>();
        for (SetList list : lists) {
            int which = kept.size();
            IntPredicate suits = set -> queens.stream().anyMatch(queen -> {
                int line = which < 2 ? queen.row() : queen.column();
                return line % 2 != which % 2 || (((set >>> (line / 2)) & 1) == 1) == Piece.isBlack(queen);
            });
            kept.add(SetList.of(
                    list.lines(), IntStream.of(list.sets()).filter(suits).toArray()));
        }
        return kept;
    }

    @Override
    public List<String> parts(int unit) {
        Square queen = squares.ofUnit(unit);
        return super.parts(unit).stream()
                .map(part -> part + "; queen " + queen.row() + "," + queen.column())
                .toList();
    }

    @Override
    public int auditSample() {
        return n() <= 22 ? super.auditSample() : 4;
    }
}
