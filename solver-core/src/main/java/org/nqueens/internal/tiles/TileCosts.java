package org.nqueens.internal.tiles;

/**
 * The expected nanoseconds of a tile on one core, fitted to samples from N = 18 to 28. The plan's units follow from
 * these numbers, so they are fixed along with its version, and use only arithmetic that every JVM rounds alike.
 */
final class TileCosts {
    /** By the queens on one lattice: a colour's time per key at N = 20, and its growth for two steps of N. */
    private static final double[] PER_KEY = {1, 1, 1, 2, 3.5, 8, 30, 42, 45, 45, 60};

    private static final double[] GROWTH = {1, 1, 1, 1.1, 1.25, 1.4, 1.85, 2.2, 2.6, 4.2, 6.5};

    /** Small panels fill their blocks and runs badly, as if the tile had this many more keys per key of a panel. */
    private static final double PANEL_KEYS = 60;

    private static final double PER_TILE = 10_000;

    private final double[] perKey;

    TileCosts(int n) {
        perKey = new double[n / 2 + 1];
        for (int size = 0; size < perKey.length; size++) {
            double white = StrictMath.sqrt(colour(n, n / 2 - size) * colour(n, (n + 1) / 2 - size));
            perKey[size] = white + colour(n, size);
        }
    }

    private static double colour(int n, int queens) {
        int known = Math.min(queens, PER_KEY.length - 1);
        return PER_KEY[known] * StrictMath.pow(GROWTH[known], n / 2.0 - 10) * StrictMath.pow(6, queens - known);
    }

    double nanos(Piece tile) {
        double keys = (double) tile.keys();
        return PER_TILE + perKey[tile.evenRows().size] * (keys + PANEL_KEYS * StrictMath.sqrt(keys));
    }
}
