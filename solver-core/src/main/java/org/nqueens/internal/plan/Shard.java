package org.nqueens.internal.plan;

import java.util.Arrays;
import java.util.BitSet;
import org.nqueens.model.BadInputException;
import org.nqueens.model.Limit;

/**
 * One of {@code count} parts of a plan that cost about the same, numbered from 1.
 *
 * <p>The plan is cut into stretches of equal cost, which are dealt to the shards forwards and backwards in turn. So
 * every shard gets a like share of the cost model's errors, and units still stay with neighbours that share trees.
 * Ledgers rely on which shard holds a unit, so nothing here ever changes.
 */
public record Shard(int number, int count) {
    /** All of a plan. */
    public static final Shard WHOLE = new Shard(1, 1);

    private static final int LEAST_ROUND_TRIPS = 3;
    private static final int MOST_ROUND_TRIPS = 16;

    private interface Dealt {
        void to(int shard, int unit);
    }

    public Shard {
        Limit.SHARDS.require("the number of shards", count);
        if (number < 1 || number > count) {
            throw new BadInputException(
                    "there is no shard " + number + " of " + count + "; they are numbered from 1 to " + count);
        }
    }

    /** It is empty if the plan has too few units to go round. */
    public BitSet units(Plan plan, Meter meter) {
        if (count == 1) {
            return plan.allUnits();
        }
        BitSet units = new BitSet();
        deal(plan, count, meter, (shard, unit) -> units.set(unit, shard == number));
        return units;
    }

    /** For each of {@code count} shards from 1: the share of its cost that these units have, which is 1 only if it lacks none. */
    public static double[] sharesOf(BitSet units, Plan plan, int count, Meter meter) {
        long[] had = new long[count + 1];
        long[] lacking = new long[count + 1];
        deal(plan, count, meter, (shard, unit) -> (units.get(unit) ? had : lacking)[shard] += plan.cost(unit));
        double[] shares = new double[count + 1];
        Arrays.setAll(
                shares,
                shard -> lacking[shard] == 0
                        ? 1
                        : Math.min(Math.nextDown(1.0), had[shard] / (double) (had[shard] + lacking[shard])));
        return shares;
    }

    /** A unit goes with the stretch that holds its middle. */
    private static void deal(Plan plan, int count, Meter meter, Dealt dealt) {
        // Each stretch builds trees anew, but the slowest of many shards lies further out unless they have many.
        long roundTrips = Math.max(LEAST_ROUND_TRIPS, Math.min(MOST_ROUND_TRIPS, (long) count * count / 256));
        long length = plan.costOf(plan.allUnits(), meter) / (2 * roundTrips * count) + 1;
        long start = 0;
        for (int unit = 0; unit < plan.units(); unit++) {
            meter.pollAt(unit);
            long cost = plan.cost(unit);
            int turn = (int) ((start + cost / 2) / length % (2L * count));
            dealt.to(turn < count ? turn + 1 : 2 * count - turn, unit);
            start += cost;
        }
    }

    @Override
    public String toString() {
        return number + "/" + count;
    }
}
