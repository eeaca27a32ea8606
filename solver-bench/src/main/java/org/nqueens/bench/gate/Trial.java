package org.nqueens.bench.gate;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.nqueens.bench.stats.Interval;
import org.nqueens.bench.stats.Verdict;

/**
 * Gathers rounds of one workload until its verdict is clear. Looking after every round would sooner or later find a
 * slowdown by chance, so one only counts if fresh rounds show it again by themselves, or if it is too gross for chance.
 */
final class Trial {
    private static final int LEAST_ROUNDS = 3;
    private static final double GROSS = 2;

    /** What one pair of JVMs measured. The ratio is of counts that ran side by side, not of these two times. */
    record Round(double oldSeconds, double newSeconds, double ratio) {}

    private final String name;
    private final double threshold;
    private final List<Round> rounds = new ArrayList<>();
    private int suspectedAfter;
    private Verdict verdict = Verdict.INCONCLUSIVE;

    Trial(String name, double threshold) {
        this.name = name;
        this.threshold = threshold;
    }

    void add(Round round) {
        rounds.add(round);
        if (rounds.size() - suspectedAfter < LEAST_ROUNDS) {
            return;
        }
        verdict = Verdict.of(Interval.ofPairedRatios(figures(suspectedAfter, Round::ratio)), threshold);
        if (verdict == Verdict.SLOWER && suspectedAfter == 0) {
            suspectedAfter = rounds.size();
            verdict = Verdict.INCONCLUSIVE;
        }
    }

    /** Whether no noise and no luck with the compiler could explain so much more time. */
    boolean isGross(double ratio) {
        return ratio > GROSS * (1 + threshold);
    }

    /** Decides by this round alone. */
    void convict(Round round) {
        suspectedAfter = rounds.size();
        rounds.add(round);
        verdict = Verdict.SLOWER;
    }

    void giveUp() {
        verdict = Verdict.MISSING;
    }

    boolean isDecided() {
        return verdict != Verdict.INCONCLUSIVE;
    }

    boolean isSuspect() {
        return suspectedAfter > 0 && !isDecided();
    }

    /** Shows the rounds that decided, or all of them if none did. */
    Comparison.Row row() {
        if (rounds.isEmpty()) {
            return new Comparison.Row(name, null, null, null, verdict);
        }
        int from = isDecided() ? suspectedAfter : 0;
        return new Comparison.Row(
                name,
                Interval.median(figures(from, Round::oldSeconds)),
                Interval.median(figures(from, Round::newSeconds)),
                Interval.ofPairedRatios(figures(from, Round::ratio)),
                verdict);
    }

    private double[] figures(int from, ToDoubleFunction<Round> figure) {
        return rounds.stream().skip(from).mapToDouble(figure).toArray();
    }
}
