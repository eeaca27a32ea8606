package org.nqueens.bench.stats;

/** What a ratio of new time to old time shows. */
public enum Verdict {
    // From best to worst.
    FASTER,
    SAME,
    INCONCLUSIVE,
    /** One side has no time for it. */
    MISSING,
    SLOWER;

    /** A change must be both significant and past the threshold, such as 0.05. No change must be shown as well. */
    public static Verdict of(Interval ratio, double threshold) {
        double most = 1 + threshold;
        if (ratio.low() > 1 && ratio.value() > most) {
            return SLOWER;
        }
        if (ratio.high() < 1 && ratio.value() < 1 / most) {
            return FASTER;
        }
        return ratio.low() >= 1 / most && ratio.high() <= most ? SAME : INCONCLUSIVE;
    }
}
