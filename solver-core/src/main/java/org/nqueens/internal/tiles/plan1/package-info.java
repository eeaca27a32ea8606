/**
 * FROZEN: the plan {@code tiles/1}. Users' ledgers hold its units by number, so no change here may alter which keys a
 * unit has, their weights or its cost.
 */
@NullMarked
package org.nqueens.internal.tiles.plan1;

import org.jspecify.annotations.NullMarked;
