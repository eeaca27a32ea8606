package org.nqueens.internal.tiles;

import org.jspecify.annotations.Nullable;

/** The keys of one panel: every row set with every column set. */
record Lattice(Sets rows, Sets columns) {
    int queens() {
        return rows.size;
    }

    // A record's own versions take tens of milliseconds to link.
    @Override
    public int hashCode() {
        return rows.hashCode() * 0x9E3779B1 + columns.hashCode();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Lattice that && rows.equals(that.rows) && columns.equals(that.columns);
    }
}
