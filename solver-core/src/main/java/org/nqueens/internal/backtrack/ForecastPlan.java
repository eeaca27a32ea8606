package org.nqueens.internal.backtrack;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import org.nqueens.internal.plan.Kernel;
import org.nqueens.internal.plan.Matchings;
import org.nqueens.internal.plan.Plan;
import org.nqueens.internal.plan.Resources;
import org.nqueens.model.Board;
import org.nqueens.model.Forecast;

/** Each unit is an independent guess at the board's total. It serves one run, and then tells what the guesses show. */
public final class ForecastPlan implements Plan {
    private static final int GUESSES = 256;

    /** With fewer guesses above 0, their spread says too little of their error. */
    private static final int LEAST_HITS = 16;

    /** A little over the 1.96 of a normal distribution, as the guesses are skewed. */
    private static final double STANDARD_ERRORS = 2.1;

    private final Board board;
    private final int units;
    private final int positions;
    private final long seed;
    private final double[] guesses = new double[GUESSES];
    private volatile boolean hasSampled;

    public ForecastPlan(Board board) {
        this(board, board.size() < 20 ? 1 << 9 : 1 << 13, 0);
    }

    ForecastPlan(Board board, int positions, long seed) {
        this.board = board;
        this.units = Matchings.ruleOut(board) ? 0 : GUESSES;
        this.positions = positions;
        this.seed = seed;
    }

    @Override
    public String name() {
        return "forecast";
    }

    @Override
    public int n() {
        return board.size();
    }

    @Override
    public int units() {
        return units;
    }

    @Override
    public long cost(int unit) {
        return 1;
    }

    @Override
    public Supplier<Kernel> kernels(Resources resources) {
        return () -> {
            RandomDescent descent = new RandomDescent(board, positions);
            return (unit, meter) -> {
                guesses[unit] = descent.guess(new SplittableRandom(seed * GUESSES + unit), meter);
                hasSampled = descent.hasSampled();
                return BigInteger.ZERO;
            };
        };
    }

    /** A search that left nothing out has the total itself. */
    public Forecast forecast() {
        double mean = Arrays.stream(guesses).average().orElseThrow();
        if (!hasSampled) {
            return new Forecast(mean, mean, mean);
        }
        long hits = Arrays.stream(guesses).filter(guess -> guess > 0).count();
        if (hits < LEAST_HITS) {
            return new Forecast(hits == 0 ? 0 : Math.max(1, mean), Long.signum(hits), Double.POSITIVE_INFINITY);
        }
        double squares = Arrays.stream(guesses)
                .map(guess -> Math.pow(guess / mean - 1, 2))
                .sum();
        double factor = Math.exp(STANDARD_ERRORS * Math.sqrt(squares / (GUESSES - 1) / GUESSES));
        return new Forecast(mean, mean / factor, mean * factor);
    }
}
