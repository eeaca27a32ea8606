package org.nqueens.internal.tiles.plan1;

/** All the keys whose four sets of black lines have this size and these index sums. */
record Tile(int size, int evenRows, int oddRows, int evenColumns, int oddColumns) {
    /** The size of the tile's orbit under the eight symmetries, or 0 unless it comes first in it. */
    int weight(int n) {
        // Each image is the tile, flipped in neither, either or both directions, and then transposed or not.
        Tile upsideDown = flipped(n);
        Tile mirrored = transposed().flipped(n);
        Tile turned = upsideDown.transposed().flipped(n);
        long own = code();
        long a = upsideDown.lesserCode();
        long b = mirrored.lesserCode();
        long c = turned.lesserCode();
        if (lesserCode() < own || a < own || b < own || c < own) {
            return 0;
        }
        int fixed = 1 + (a == own ? 1 : 0) + (b == own ? 1 : 0) + (c == own ? 1 : 0);
        return (transposed().code() == own ? 4 : 8) / fixed;
    }

    /** Orders tiles. A sum is at most 120. */
    private long code() {
        return (long) size << 28 | evenRows << 21 | oddRows << 14 | evenColumns << 7 | oddColumns;
    }

    private long lesserCode() {
        return Math.min(code(), transposed().code());
    }

    private Tile transposed() {
        return new Tile(size, evenColumns, oddColumns, evenRows, oddRows);
    }

    /** Turns the board upside down. For even N that swaps the colours and the row parities. */
    private Tile flipped(int n) {
        int odd = n / 2;
        int all = Sets.fullSum(odd);
        boolean swaps = n % 2 == 0;
        int newSize = swaps ? odd - size : size;
        return new Tile(
                newSize,
                newSize * (n - odd - 1) - (swaps ? all - oddRows : evenRows),
                newSize * (odd - 1) - (swaps ? all - evenRows : oddRows),
                swaps ? all - evenColumns : evenColumns,
                swaps ? all - oddColumns : oddColumns);
    }
}
