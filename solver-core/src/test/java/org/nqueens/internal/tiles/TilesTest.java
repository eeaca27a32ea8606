package org.nqueens.internal.tiles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.DoubleAdder;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.nqueens.KnownCounts;
import org.nqueens.internal.count.PlanType;
import org.nqueens.internal.plan.EngineContract;
import org.nqueens.internal.plan.Meter;
import org.nqueens.internal.plan.Plan;
import org.nqueens.internal.run.Runner;

class TilesTest extends EngineContract {
    @Override
    protected PlanType type() {
        return PlanType.TILES_1;
    }

    @Override
    protected BigInteger reference(Plan plan, int unit) {
        return BigInteger.valueOf(((TilePlan) plan)
                .jobs(unit).stream()
                        .mapToLong(job -> job.weight() * Definition.count(plan.n(), job.piece()))
                        .sum());
    }

    @Override
    protected String meaning(Plan plan, int unit) {
        StringBuilder text = new StringBuilder();
        for (TilePlan.Job job : ((TilePlan) plan).jobs(unit)) {
            text.append(job.weight());
            for (int which = 0; which < Piece.LISTS; which++) {
                text.append(' ').append(Arrays.hashCode(job.piece().list(which).masks()));
            }
            text.append(';');
        }
        return text.toString();
    }

    @Property(seed = "4", tries = 25)
    void noTotalDependsOnTheCutsOrTheCache(
            @ForAll @IntRange(min = 9, max = 13) int n,
            @ForAll @IntRange(min = 1, max = 50) int keys,
            @ForAll @IntRange(min = 2, max = 100) int placements,
            @ForAll @IntRange(max = 100_000) int cacheBytes,
            @ForAll @IntRange(max = 1) int width) {
        TilePlan plan = (TilePlan) plan(n);
        var kernels = plan.kernels(WIDTHS[width], new Limits(keys, placements, cacheBytes));

        assertThat(Runner.run(plan, kernels, 3, Runner.Watch.NONE).total()).isEqualTo(KnownCounts.total(n));
    }

    @Test
    void thePartsOfLargeTilesAddUp() {
        TilePlan cut = new TilePlan(15, 11_000, Meter.NONE);
        var kernels = cut.kernels(WIDTHS[0], Limits.of(15, 2, 1 << 28));

        assertThat(cut.jobs(cut.units() - 1)).hasSize(1);
        assertThat(cut.units()).isGreaterThan(new TilePlan(15, 20_000, Meter.NONE).units());
        assertThat(Runner.run(cut, kernels, 2, Runner.Watch.NONE).total()).isEqualTo(KnownCounts.total(15));
    }

    @Test
    void aJoinReportsItsWorkAsItGoesAndCanBeStopped() {
        Plan plan = plan(26);
        DoubleAdder done = new DoubleAdder();

        assertThatThrownBy(() -> kernel(plan, WIDTHS[0]).count(plan.units() / 2, share -> {
                    done.add(share);
                    if (done.sum() > 0) {
                        throw new CancellationException();
                    }
                }))
                .isInstanceOf(CancellationException.class);
        assertThat(done.sum()).isLessThan(0.01);
    }
}
