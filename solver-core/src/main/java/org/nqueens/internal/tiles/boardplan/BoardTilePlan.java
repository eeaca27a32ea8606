package org.nqueens.internal.tiles.boardplan;

import java.util.List;
import org.nqueens.internal.plan.Matchings;
import org.nqueens.internal.tiles.TilePlan;
import org.nqueens.internal.tiles.keys.Job;
import org.nqueens.internal.tiles.keys.Piece;
import org.nqueens.model.Board;

/** Tiles on any board, without symmetry or shapes. Each of the {@link BoardPieces} is a unit. */
public final class BoardTilePlan extends TilePlan {
    public static final String NAME = "board-tiles/1";

    static final int MOST_UNITS = 8_000_000;

    private final boolean isRuledOut;
    private final BoardPieces pieces;

    public BoardTilePlan(Board board) {
        super(board);
        isRuledOut = Matchings.ruleOut(board);
        pieces = new BoardPieces(board, n() <= 22 ? 8 : 32, n() <= 22 ? 128 : 256, MOST_UNITS, (sets, lines) -> sets);
    }

    /** How many keys the units have in all. */
    public double keys() {
        return pieces.keys();
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public int units() {
        return pieces.count();
    }

    @Override
    public long cost(int unit) {
        return pieces.cost(unit);
    }

    @Override
    public List<Job> jobs(int unit) {
        Piece piece = Piece.of(pieces.lists(unit), (rows, columns) -> 1, false, board());
        return List.of(new Job(piece, 1, pieces.treeUses(unit), isRuledOut));
    }

    @Override
    public int auditSample() {
        return n() <= 22 ? super.auditSample() : 2;
    }
}
