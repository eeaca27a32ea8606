package org.nqueens.internal.tiles.join;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.nqueens.internal.plan.Meter;
import org.nqueens.internal.tiles.lattice.Lattice;
import org.nqueens.model.Board;

@Timeout(120)
class CacheTest {
    private static final int SIDE = 9;
    private static final long AMPLE = 1 << 30;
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
        return hold.tree(PROBES, builder(), AMPLE, meter);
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
            Tree tree = hold.tree(PROBES, builder, AMPLE, Meter.NONE);
            builder.lend(small(1), PROBES, Meter.NONE);

            assertThat(counts(tree)).isEqualTo(counts(builder().lend(small(0), PROBES, Meter.NONE)));
        }
    }

    @Test
    void neverSharesATreeThatIsOnlyLent() {
        try (Cache.Hold hold = hold(small(0))) {
            assertThat(hold.tree(PROBES, builder(), 1000, Meter.NONE)).isNotSameAs(tree(0));
        }
        assertThat(tree(LARGE, Meter.NONE)).isNotSameAs(tree(LARGE, Meter.NONE));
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
    @EnumSource
    void aSecondWorkerHelpsAndTheTreeIsBuiltOnce(Phase phase) throws Exception {
        cache = new Cache(AMPLE);
        Helper helper = new Helper(() -> {});
        Tree tree = tree(LARGE, halting(phase, helper::start));

        assertThat(helper.tree.get()).isSameAs(tree);
        assertThat(cache.treesBuilt()).isOne();
        assertIsWhole(tree);
    }

    @Test
    void theHelperOfALentTreeBuildsItsOwn() throws Exception {
        Helper helper = new Helper(() -> {});
        Tree tree = tree(LARGE, halting(Phase.PLACING, helper::start));

        assertThat(helper.tree.get().planes()).isNotSameAs(tree.planes());
        assertIsWhole(tree);
        assertIsWhole(helper.tree.get());
    }

    @ParameterizedTest
    @EnumSource
    void aStoppedHelperLeavesNoHoleInTheTree(Phase phase) {
        cache = new Cache(AMPLE);
        Helper helper = new Helper(STOPPED::poll);

        assertIsWhole(tree(LARGE, halting(phase, helper::start)));
        assertThatThrownBy(helper.tree::get)
                .isInstanceOf(ExecutionException.class)
                .hasCauseInstanceOf(CancellationException.class);
        assertThat(cache.bytes()).isZero();
    }

    @ParameterizedTest
    @EnumSource
    void aHelperThatOutlastsAStoppedOwnerHarmsNeitherTree(Phase phase) throws Exception {
        cache = new Cache(AMPLE);
        CompletableFuture<Void> goesOn = new CompletableFuture<>();
        Helper helper = new Helper(goesOn::join);
        TreeBuilder builder = builder();
        try (Cache.Hold hold = hold(LARGE)) {
            Meter meter = halting(phase, () -> {
                helper.start();
                STOPPED.poll();
            });
            assertThatThrownBy(() -> hold.tree(PROBES, builder, AMPLE, meter))
                    .isInstanceOf(CancellationException.class);
        }
        Tree next = builder.lend(LARGE, PROBES, Meter.NONE);
        goesOn.complete(null);

        assertIsWhole(helper.tree.get());
        assertIsWhole(next);
        assertThat(cache.bytes()).isZero();
    }

    @Test
    void aHelperWithNoStepToTakeCanBeStopped() {
        try (Cache.Hold owner = hold(LARGE)) {
            assertThat(owner.isUnderWayElsewhere()).isFalse();
            assertThatThrownBy(() -> tree(LARGE, STOPPED)).isInstanceOf(CancellationException.class);
        }
    }

    /** With one of its polls that comes while steps are waiting. */
    enum Phase {
        PLACING(3),
        SPLITTING(1000);

        final int poll;

        Phase(int poll) {
            this.poll = poll;
        }
    }

    private Meter halting(Phase phase, Runnable meanwhile) {
        AtomicInteger polls = new AtomicInteger();
        return share -> {
            if (polls.incrementAndGet() == phase.poll) {
                // Room is reserved when the placing ends.
                assertThat(cache.bytes() > 0).isEqualTo(phase == Phase.SPLITTING);
                meanwhile.run();
            }
        };
    }

    private final class Helper {
        private final CompletableFuture<Void> isInAStep = new CompletableFuture<>();
        final FutureTask<Tree> tree;

        Helper(Runnable atEachPoll) {
            tree = new FutureTask<>(() -> tree(LARGE, share -> {
                isInAStep.complete(null);
                atEachPoll.run();
            }));
        }

        void start() {
            new Thread(tree).start();
            isInAStep.orTimeout(1, TimeUnit.MINUTES).join();
        }
    }

    private static void assertIsWhole(Tree tree) {
        assertThat(counts(tree)).isEqualTo(counts(builder().lend(LARGE, PROBES, Meter.NONE)));
    }

    private static long[] counts(Tree tree) {
        return JoinTest.joined(tree, PROBES, LOOPS, SIDE);
    }
}
