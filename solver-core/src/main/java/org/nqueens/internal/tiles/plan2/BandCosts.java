package org.nqueens.internal.tiles.plan2;

/**
 * The expected time of a piece on one core, fitted to samples from N = 18 to 32, and how long that lets lists be. The
 * plan's units follow from these numbers, so they use only arithmetic that every JVM rounds alike.
 */
final class BandCosts {
    /**
     * The longest unit wanted, from N = 18 on. Longer lists are faster, so up to N = 24 this is what still keeps many
     * cores busy, up to 30 what a user would care to lose, and then what keeps the units under ten million.
     */
    private static final double[] UNIT_SECONDS = {0.04, 0.15, 0.4, 2.5, 6, 8, 10, 50, 100, 150, 150, 150, 240, 6e3, 4e4
    };

    private static final int FIRST_N = 18;

    /** Up to N = 30. Longer lists would only be halved again to fit the heap. */
    private static final int MOST_LIST_SETS = 256;

    private final int n;

    /** By the size of black's sets. An odd board's keys cost twice as much, but mirroring leaves half of a span. */
    private final double[] nanosPerKey;

    BandCosts(int n) {
        this.n = n;
        this.nanosPerKey = new double[n / 2 + 1];
        double board = (Math.max(FIRST_N, n) - 24) / 8.0;
        for (int size = 0; size < nanosPerKey.length; size++) {
            double lopsided = Math.abs(n - 4 * size) / 8.0;
            nanosPerKey[size] = StrictMath.exp(
                    3.04 + board * (3.64 + 2.14 * board) + lopsided * (1 + 0.34 * board + 0.51 * lopsided));
        }
    }

    double unitNanos() {
        return 1e9 * UNIT_SECONDS[Math.max(0, n - FIRST_N)];
    }

    /** The most sets that a list should have on average. A band has about N sets, of which an odd board mirrors half. */
    int listSets(int size) {
        int bandSets = (n + 1) / 2 * (n % 2 == 0 ? 2 : 1);
        int sets = (int) StrictMath.cbrt(unitNanos() / nanosPerKey[size] / bandSets);
        // Lists end on whole families, so some run over, which matters where units are long.
        sets -= n > 26 ? n / 2 : 0;
        return Math.max(1, n > 30 ? sets : Math.min(MOST_LIST_SETS, sets));
    }

    long micros(Band band, int piece) {
        return 1 + (long) (nanosPerKey[band.size()] * (double) band.span(piece) / 1000);
    }
}
