package org.nqueens.internal.plan;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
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
        CostAxis axis = new CostAxis(plan, Meter.NONE);
        int next = 0;
        for (int number = 1; number <= count; number++) {
            Shard shard = new Shard(number, count);

            assertThat(shard.firstUnit(axis)).isEqualTo(next);
            assertThat(IntStream.range(next, shard.endUnit(axis))
                            .mapToLong(plan::cost)
                            .sum())
                    .isBetween(axis.total() / count - 1000, axis.total() / count + 1000);
            next = shard.endUnit(axis);
        }
        assertThat(next).isEqualTo(units);
    }
}
