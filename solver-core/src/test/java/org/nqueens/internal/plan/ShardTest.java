package org.nqueens.internal.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class ShardTest {
    @Property(seed = "5", tries = 100)
    void shardsCoverEveryUnitOnceAndCostAboutTheSame(
            @ForAll @IntRange(max = 2000) int units,
            @ForAll @IntRange(min = 1, max = 100) int count,
            @ForAll long seed) {
        long[] costs = new Random(seed).longs(units, 1, 1000).toArray();
        Plan plan = new FakePlan(8, units, unit -> costs[unit], (unit, meter) -> BigInteger.ONE);
        long total = plan.costOf(plan.allUnits(), Meter.NONE);
        int[] holders = new int[units];
        for (int number = 1; number <= count; number++) {
            BitSet held = new Shard(number, count).units(plan, Meter.NONE);
            held.stream().forEach(unit -> holders[unit]++);

            // Each of at most 32 stretches may be a unit too long or too short.
            assertThat(plan.costOf(held, Meter.NONE)).isCloseTo(total / count, within(32 * 1000L));
            double[] shares = Shard.sharesOf(held, plan, count, Meter.NONE);
            assertThat(shares[number]).isOne();
            assertThat(Arrays.stream(shares)).allMatch(share -> share == 0 || share == 1);
        }
        assertThat(IntStream.of(holders).filter(shards -> shards == 1)).hasSize(units);
    }
}
