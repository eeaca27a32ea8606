package org.nqueens.internal.tiles.join;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.nqueens.internal.plan.Meter;
import org.nqueens.internal.tiles.lattice.Lattice;
import org.nqueens.model.Board;

@Timeout(120)
class CacheTest {
    private static final int SIDE = 9;
    private static final Loops LOOPS = Join.loopsOf(0);
    private static final int[] SETS = IntStream.range(0, 1 << SIDE)
            .filter(set -> Integer.bitCount(set) == 5)
            .toArray();

    /** Its tree takes many steps to place, and many to split. */
    private static final Lattice LARGE = new Lattice(SETS, SETS, Lattice.squaresOf(Board.empty(2 * SIDE), 0, 0));

    private static final Lattice PROBES = LARGE.stretch(0, Layout.GROUP);
    private static final Meter STOPPED = share -> {
        throw new CancellationException();
    };

    private Cache cache = new Cache(200_000);

    private static TreeBuilder builder() {
        return new TreeBuilder(LOOPS, SIDE, 1 << 20);
    }

    private static Lattice small(int number) {
        return LARGE.stretch(200 * number, 200);
    }

    private Cache.Hold hold(Lattice lattice) {
        return cache.holdTree(lattice, PROBES.queens());
    }

    private static Tree treeOf(Cache.Hold hold, Meter meter) {
        return hold.tree(PROBES, builder(), Double.MAX_VALUE, meter);
    }

    private Tree tree(Lattice lattice, Meter meter) {
        try (Cache.Hold hold = hold(lattice)) {
            return treeOf(hold, meter);
        }
    }

    private Tree tree(int number) {
        return tree(small(number), Meter.NONE);
    }

    @Test
    void sharesTreesWithinItsBudget() {
        for (int number = 0; number < 20; number++) {
            assertThat(tree(number)).isSameAs(tree(number));
            assertThat(cache.bytes()).isBetween(1L, 200_000L);
        }
        assertThat(cache.treesBuilt()).isEqualTo(20);
    }

    @Test
    void aSharedTreeOutlastsItsBuildersNext() {
        TreeBuilder builder = builder();
        try (Cache.Hold hold = hold(small(0))) {
            Tree tree = hold.tree(PROBES, builder, Double.MAX_VALUE, Meter.NONE);
            builder.lend(small(1), PROBES, Meter.NONE);

            assertThat(counts(tree)).isEqualTo(counts(builder().lend(small(0), PROBES, Meter.NONE)));
        }
    }

    @Test
    void neverSharesATreeThatIsOnlyLent() {
        try (Cache.Hold hold = hold(small(0))) {
            assertThat(hold.tree(PROBES, builder(), 1000, Meter.NONE).placements())
                    .isPositive();
        }
        assertThat(tree(LARGE, Meter.NONE).keyCount()).isEqualTo(LARGE.keys());
        assertThat(cache.bytes()).isZero();
    }

    @Test
    void aTreeInUseKeepsItsRoom() {
        try (Cache.Hold hold = hold(small(0))) {
            Tree held = treeOf(hold, Meter.NONE);
            IntStream.range(1, 20).forEach(this::tree);

            assertThat(tree(0)).isSameAs(held);
        }
    }

    @Test
    void treesInUseNeverPassTheBudget() {
        Cache.Hold[] holds =
                IntStream.range(0, 20).mapToObj(i -> hold(small(i))).toArray(Cache.Hold[]::new);
        Arrays.stream(holds).forEach(hold -> treeOf(hold, Meter.NONE));

        assertThat(cache.bytes()).isBetween(1L, 200_000L);
        assertThat(holds[19].bytes()).isZero();
        Arrays.stream(holds).forEach(Cache.Hold::close);
        assertThat(tree(19)).isSameAs(tree(19));
    }

    @Test
    void aStoppedBuildLeavesTheTreeToOthers() {
        assertThatThrownBy(() -> tree(small(0), STOPPED)).isInstanceOf(CancellationException.class);

        assertThat(cache.bytes()).isZero();
        assertThat(tree(0)).isSameAs(tree(0));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aSecondWorkerHelpsAndTheTreeIsBuiltOnce(boolean joinsWhileSplitting) {
        Helped helped = new Helped(joinsWhileSplitting, Meter.NONE, Meter.NONE);
        Tree tree = helped.build();

        assertThat(helped.helpersTree.join()).isSameAs(tree);
        assertThat(cache.treesBuilt()).isOne();
        assertIsWhole(tree);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aStoppedHelperLeavesNoHoleInTheTree(boolean joinsWhileSplitting) {
        Helped helped = new Helped(joinsWhileSplitting, Meter.NONE, STOPPED);

        assertIsWhole(helped.build());
        assertThatThrownBy(helped.helpersTree::join).hasCauseInstanceOf(CancellationException.class);
        assertThat(cache.bytes()).isZero();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theHelperOfAStoppedOwnerBuildsItsOwn(boolean joinsWhileSplitting) {
        Helped helped = new Helped(joinsWhileSplitting, STOPPED, Meter.NONE);

        assertThatThrownBy(helped::build).isInstanceOf(CancellationException.class);
        assertIsWhole(helped.helpersTree.join());
        assertThat(cache.bytes()).isZero();
    }

    /** An owner that halts inside a step until a helper is inside another. Each then goes on with its own meter. */
    private final class Helped {
        final CompletableFuture<Tree> helpersTree = new CompletableFuture<>();
        private final CountDownLatch helperWorks = new CountDownLatch(1);
        private final AtomicInteger polls = new AtomicInteger();
        private final boolean joinsWhileSplitting;
        private final Meter owners;
        private final Meter helpers;

        Helped(boolean joinsWhileSplitting, Meter owners, Meter helpers) {
            this.joinsWhileSplitting = joinsWhileSplitting;
            this.owners = owners;
            this.helpers = helpers;
            cache = new Cache(1 << 30);
        }

        Tree build() {
            return tree(LARGE, share -> {
                // Room is reserved when the placing ends. The first polls of each part come before there are steps.
                if ((cache.bytes() > 0) == joinsWhileSplitting && polls.incrementAndGet() == 8) {
                    startHelper();
                    owners.poll();
                }
            });
        }

        private void startHelper() {
            helpersTree.completeAsync(
                    () -> {
                        try (Cache.Hold hold = hold(LARGE)) {
                            assertThat(hold.isUnderWayElsewhere()).isTrue();
                            return treeOf(hold, share -> {
                                helperWorks.countDown();
                                helpers.poll();
                            });
                        }
                    },
                    work -> new Thread(work).start());
            try {
                helperWorks.await();
            } catch (InterruptedException e) {
                throw new IllegalStateException(e);
            }
        }
    }

    private static void assertIsWhole(Tree tree) {
        assertThat(counts(tree)).isEqualTo(counts(builder().lend(LARGE, PROBES, Meter.NONE)));
    }

    private static long[] counts(Tree tree) {
        return JoinTest.joined(tree, PROBES, LOOPS, SIDE);
    }
}
