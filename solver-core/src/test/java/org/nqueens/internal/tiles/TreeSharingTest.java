package org.nqueens.internal.tiles;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.nqueens.KnownCounts;
import org.nqueens.internal.plan.Meter;
import org.nqueens.internal.plan.Resources;
import org.nqueens.internal.run.LocalRunner;
import org.nqueens.internal.run.Watch;
import org.nqueens.internal.tiles.join.Cache;
import org.nqueens.internal.tiles.join.Join;
import org.nqueens.internal.tiles.keys.Piece;
import org.nqueens.internal.tiles.plan2.BandPlan;

class TreeSharingTest {
    private static final int N = 18;
    private static final long AMPLE = 1 << 28;
    private static final TilePlan PLAN = new BandPlan(N);

    private static PieceCounter counter(Cache cache, long cacheBytes) {
        return new PieceCounter(N, Join.loopsOf(0), new Limits(1 << 17, 1 << 20, 1 << 16, 0, cacheBytes), cache);
    }

    private static long treesBuiltBy(int threads) {
        Cache cache = new Cache(AMPLE);
        assertThat(new LocalRunner(new Resources(Resources.SCALAR, threads))
                        .withKernels(() -> new TileKernel(PLAN::jobs, counter(cache, AMPLE)))
                        .run(PLAN, Watch.NONE)
                        .total())
                .isEqualTo(KnownCounts.total(N));
        return cache.treesBuilt();
    }

    @Test
    void manyThreadsBuildNoMoreTreesThanOne() {
        assertThat(treesBuiltBy(32)).isEqualTo(treesBuiltBy(1));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 20})
    void treesThatWouldNotLastTheirGapAreOnlyLent(int unit) {
        Piece piece = PLAN.jobs(unit).get(0).piece();
        Cache ample = new Cache(AMPLE);
        long value = counter(ample, AMPLE).count(piece, 1, 1, Meter.NONE);
        Cache cache = new Cache(AMPLE);
        PieceCounter counter = counter(cache, ample.bytes());

        assertThat(counter.count(piece, 1000, 1, Meter.NONE)).isEqualTo(value);
        assertThat(counter.count(piece, 1000, 1, Meter.NONE)).isEqualTo(value);
        assertThat(cache.treesBuilt()).isStrictlyBetween(ample.treesBuilt(), 2 * ample.treesBuilt());
    }
}
