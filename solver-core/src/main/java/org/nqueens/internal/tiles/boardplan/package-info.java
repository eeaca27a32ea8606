/** The plan board-tiles/1. It is frozen: ledgers hold its units by number, so a change needs a new plan. */
@NullMarked
package org.nqueens.internal.tiles.boardplan;

import org.jspecify.annotations.NullMarked;
