package org.nqueens.cli.count;

import org.nqueens.model.Breakdown;

/** The values of {@code --by}. */
enum Split {
    FIRST_COLUMN,
    SQUARE,
    SYMMETRY;

    /** The classes of symmetry follow from a plain count. */
    Breakdown breakdown() {
        return this == SYMMETRY ? Breakdown.NONE : Breakdown.valueOf(name());
    }
}
