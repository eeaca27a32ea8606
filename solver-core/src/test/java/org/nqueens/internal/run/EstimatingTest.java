package org.nqueens.internal.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.math.BigInteger;
import java.time.Duration;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.nqueens.Workers;
import org.nqueens.internal.plan.FakePlan;
import org.nqueens.internal.plan.Kernel;
import org.nqueens.internal.plan.Meter;
import org.nqueens.internal.plan.Resources;
import org.nqueens.model.Progress;

class EstimatingTest {
    /** One unit in ten thousand holds half of the time, and its cost is off by a factor of two. */
    private static double nanos(int unit) {
        return unit == 7 ? 1e10 : 1e6;
    }

    @Test
    void samplingFindsAHeavyTail() {
        Kernel kernel = new Kernel() {
            @Override
            public BigInteger count(int unit, Meter meter) {
                throw new AssertionError("a sample counts nothing");
            }

            @Override
            public double sampleNanos(int unit, RandomGenerator random, Meter meter) {
                return nanos(unit);
            }
        };
        FakePlan plan = new FakePlan(8, 10_000, unit -> unit == 7 ? 5000 : 1, kernel);

        Sampler.Sample sample = Sampler.sample(
                plan,
                new LocalRunner(new Resources(Resources.SCALAR, 2)),
                Duration.ofMillis(100),
                Duration.ofMinutes(1),
                Watch.NONE);

        double seconds =
                IntStream.range(0, 10_000).mapToDouble(EstimatingTest::nanos).sum() / 1e9;
        assertThat(sample.coreSeconds()).isCloseTo(seconds, withinPercentage(5));
        assertThat(sample.standardError()).isPositive();
        assertThat(Workers.alive()).isEmpty();
    }

    @Test
    void timeLeftForgetsASlowStart() {
        ProgressTracker tracker = new ProgressTracker("plan/1", 100);
        for (int second = 1; second < 13; second++) {
            tracker.snapshot(second * 1_000_000_000L, Math.max(0, second - 3));
        }

        assertThat(tracker.snapshot(13_000_000_000L, 10)
                        .remaining()
                        .orElseThrow()
                        .toMillis())
                .isBetween(89_999L, 90_001L);
    }

    @Test
    void earlierRunsCountAsDoneAndSpentButSetNoPace() {
        Progress progress = new ProgressTracker("plan/1", 100, 300, Duration.ofHours(1)).snapshot(10_000_000_000L, 50);

        assertThat(progress.fraction()).isEqualTo(0.875);
        assertThat(progress.rate()).isEqualTo(0.0125);
        assertThat(progress.spent()).isEqualTo(Duration.ofSeconds(3610));
        assertThat(progress.remaining()).contains(Duration.ofSeconds(10));
    }
}
