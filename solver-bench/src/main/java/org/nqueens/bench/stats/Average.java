package org.nqueens.bench.stats;

import java.util.Arrays;
import org.apache.commons.statistics.descriptive.GeometricMean;
import org.apache.commons.statistics.descriptive.Variance;

/**
 * A positive average of samples, and how well they pin it down.
 *
 * @param squaredError the squared standard error of its logarithm, which is infinite for one sample
 */
public record Average(double value, double squaredError, int samples) {
    /** It suits times, since noise multiplies them. */
    public static Average geometric(double[] samples) {
        return new Average(
                GeometricMean.of(samples).getAsDouble(),
                squaredErrorOf(Arrays.stream(samples).map(Math::log).toArray()),
                samples.length);
    }

    /** The mean is given, as it may be weighted. To first order, its relative error is the error of its logarithm. */
    public static Average arithmetic(double mean, double[] samples) {
        return new Average(mean, squaredErrorOf(samples) / (mean * mean), samples.length);
    }

    public Average times(double factor) {
        return new Average(factor * value, squaredError, samples);
    }

    /** {@code dividend} over this, as when a rate becomes a time. */
    public Average into(double dividend) {
        return new Average(dividend / value, squaredError, samples);
    }

    private static double squaredErrorOf(double[] values) {
        return values.length < 2
                ? Double.POSITIVE_INFINITY
                : Variance.of(values).getAsDouble() / values.length;
    }
}
