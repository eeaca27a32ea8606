/** The plans for any board, and for subtotals. They are frozen: ledgers hold their units by number, so a change needs a new plan. */
@NullMarked
package org.nqueens.internal.tiles.boardplan;

import org.jspecify.annotations.NullMarked;
