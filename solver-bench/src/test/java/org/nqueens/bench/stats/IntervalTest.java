package org.nqueens.bench.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IntervalTest {
    private final Random random = new Random(9);

    private double[] times(int count, double median, double noise) {
        return DoubleStream.generate(() -> median * Math.exp(noise * random.nextGaussian()))
                .limit(count)
                .toArray();
    }

    private static Interval ratio(double[] before, double[] after) {
        return Interval.ofRatio(Average.geometric(before), Average.geometric(after));
    }

    private static Average mean(double[] samples) {
        return Average.arithmetic(DoubleStream.of(samples).average().orElseThrow(), samples);
    }

    @ParameterizedTest
    @CsvSource({"1,1,1", "5,1,5", "7,1,7", "9,2,8", "20,6,15", "100,40,61"})
    void aMediansIntervalHasTheRanksOfTheSignTest(int count, double low, double high) {
        double[] ranks = IntStream.range(0, count).mapToDouble(i -> count - i).toArray();

        assertThat(Interval.ofMedian(ranks)).isEqualTo(new Interval((count + 1) / 2.0, low, high));
    }

    @Test
    void intervalsOfRatiosHoldTheTruthNineteenTimesInTwenty() {
        int independent = 0;
        int paired = 0;
        int arithmetic = 0;
        for (int trial = 0; trial < 2000; trial++) {
            Interval welch = ratio(times(5, 2, 0.2), times(9, 3, 0.05));
            Interval pairs = Interval.ofPairedRatios(times(4, 1.5, 0.1));
            independent += welch.low() < 1.5 && 1.5 < welch.high() ? 1 : 0;
            Interval means = Interval.ofRatio(mean(times(5, 2, 0.1)), mean(times(9, 3, 0.1)));
            arithmetic += means.low() < 1.5 && 1.5 < means.high() ? 1 : 0;
            paired += pairs.low() < 1.5 && 1.5 < pairs.high() ? 1 : 0;
        }

        assertThat(independent).isCloseTo(1900, within(35));
        assertThat(arithmetic).isCloseTo(1900, within(35));
        assertThat(paired).isCloseTo(1900, within(35));
    }

    @Test
    void oneSampleBoundsNothingAndEqualSamplesBoundExactly() {
        assertThat(Verdict.of(ratio(new double[] {1}, new double[] {9, 9}), 0.05))
                .isEqualTo(Verdict.SUSPECT);
        assertThat(Verdict.of(ratio(new double[] {1, 1}, new double[] {2, 2}), 0.05))
                .isEqualTo(Verdict.SLOWER);
    }

    @ParameterizedTest
    @CsvSource({
        "1.20,1.10,1.30,SLOWER",
        "1.20,0.95,1.50,SUSPECT",
        "1.03,1.02,1.04,SAME",
        "1.04,1.01,1.07,INCONCLUSIVE",
        "1.00,0.80,1.25,INCONCLUSIVE",
        "0.50,0.10,2.50,INCONCLUSIVE",
        "0.80,0.70,0.90,FASTER"
    })
    void aChangeMustBeSignificantAndPastTheThreshold(double ratio, double low, double high, Verdict verdict) {
        assertThat(Verdict.of(new Interval(ratio, low, high), 0.05)).isEqualTo(verdict);
    }

    @ParameterizedTest
    @CsvSource({"1,0", "2,50", "3,75", "5,93", "6,95", "9,95"})
    void aMediansIntervalTellsItsTrueLevel(int samples, int percent) {
        assertThat(Interval.percentOfMedian(samples)).isEqualTo(percent);
    }

    /** An alarm is any verdict that the gate does not pass. The manual gives these rates. */
    @ParameterizedTest
    @CsvSource({"3,0.02,0.05,0,1", "5,0.03,0.05,0,1", "9,0.07,0.10,0,1", "3,0.07,0.05,18,22"})
    void noiseAloneRaisesAlarmsOnlyAsItNearsTheThreshold(
            int samples, double noise, double threshold, double leastPercent, double mostPercent) {
        long alarms = IntStream.range(0, 5000)
                .mapToObj(trial -> Interval.ofRatio(mean(times(samples, 1, noise)), mean(times(samples, 1, noise))))
                .filter(ratio -> !Verdict.of(ratio, threshold).passes())
                .count();

        assertThat(alarms / 50.0).isBetween(leastPercent, mostPercent);
    }
}
