package org.nqueens.internal.tiles.plan1;

/** All the keys that four lists of black's sets make: a whole tile, or a part of one. */
record Part(Sets evenRows, Sets oddRows, Sets evenColumns, Sets oddColumns) {
    static final int LISTS = 4;

    Sets list(int which) {
        return switch (which) {
            case 0 -> evenRows;
            case 1 -> oddRows;
            case 2 -> evenColumns;
            default -> oddColumns;
        };
    }

    long keys() {
        return (long) evenRows.count() * oddRows.count() * evenColumns.count() * oddColumns.count();
    }

    /** This piece with one of its lists cut to a part. */
    Part part(int which, int part, int parts) {
        Sets cut = list(which).part(part, parts);
        return new Part(
                which == 0 ? cut : evenRows,
                which == 1 ? cut : oddRows,
                which == 2 ? cut : evenColumns,
                which == 3 ? cut : oddColumns);
    }
}
