package org.nqueens.internal.ledger;

import org.nqueens.internal.plan.Plan;
import org.nqueens.model.Board;

/** Which count a ledger belongs to. */
public record Header(Board board, String plan, int units) {
    public static Header of(Plan plan) {
        return new Header(plan.board(), plan.name(), plan.units());
    }

    public int n() {
        return board.size();
    }

    @Override
    public String toString() {
        return (board.isEmpty() ? "N = " + n() : "the " + board) + " (" + plan + ")";
    }
}
