package org.nqueens.cli.check;

import org.nqueens.model.Limit;

/**
 * Numbers or squares that belong together: a placement's columns, or one row of a board.
 *
 * @param values the numbers, or 1 for a queen and 0 for an empty square
 * @param drawn whether it was written as squares
 * @param nested whether it stands in two brackets or more, as a matrix's rows do
 */
@SuppressWarnings("ArrayRecordComponent") // Rows are never compared.
record Row(long line, int[] values, boolean drawn, boolean nested) {
    static final int MOST_COLUMNS = (int) Limit.BUILT_SIZE.most();
}
