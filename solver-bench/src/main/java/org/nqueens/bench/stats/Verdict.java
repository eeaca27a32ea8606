package org.nqueens.bench.stats;

/** What a ratio of new cost to old cost shows. */
public enum Verdict {
    // From best to worst.
    /** Missing, as the user said it would be. */
    REMOVED,
    FASTER,
    SAME,
    /** The ratio is not past the threshold, but the interval is too wide to call it the same. */
    INCONCLUSIVE,
    /** The ratio is past the threshold, but the interval is too wide to call it slower. */
    SUSPECT,
    /** One side has no figure for it. */
    MISSING,
    SLOWER;

    /** A change must be both significant and past the threshold, such as 0.05. No change must be shown as well. */
    public static Verdict of(Interval ratio, double threshold) {
        double most = 1 + threshold;
        if (ratio.value() > most) {
            return ratio.low() > 1 ? SLOWER : SUSPECT;
        }
        if (ratio.high() < 1 && ratio.value() < 1 / most) {
            return FASTER;
        }
        return ratio.low() >= 1 / most && ratio.high() <= most ? SAME : INCONCLUSIVE;
    }

    /** Whether the gate lets it through by default. */
    public boolean passes() {
        return compareTo(INCONCLUSIVE) <= 0;
    }
}
