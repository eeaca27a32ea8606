package org.nqueens.internal.tiles.join;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.nqueens.internal.plan.Meter;
import org.nqueens.internal.tiles.lattice.Lattice;
import org.nqueens.model.Board;

class CacheTest {
    private static final int[] SETS =
            IntStream.range(0, 1 << 9).filter(set -> Integer.bitCount(set) == 4).toArray();

    private final Cache cache = new Cache(200_000);

    private Tree tree(int number, int mostPlacements, boolean canReturnLater, Meter meter) {
        Lattice lattice = new Lattice(SETS.clone(), SETS.clone(), Lattice.squaresOf(Board.empty(18), 0, 0))
                .stretch(500 * number, 500);
        return cache.tree(lattice, lattice, new TreeBuilder(Join.loopsOf(0), 9, mostPlacements), canReturnLater, meter);
    }

    private Tree tree(int number) {
        return tree(number, 1 << 20, true, Meter.NONE);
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
    void neverSharesATreeThatIsOnlyLent() {
        assertThat(tree(0, 10_000, true, Meter.NONE).placements()).isBetween(2501, 10_000);
        assertThat(cache.bytes()).isZero();
    }

    @Test
    void aTreeUnderWayIsPutOffOrBuiltAgainButNeverWaitedFor() {
        List<Tree> meanwhile = new ArrayList<>();
        tree(0, 1 << 20, true, share -> {
            if (meanwhile.isEmpty()) {
                meanwhile.add(tree(0));
                meanwhile.add(tree(0, 1 << 20, false, Meter.NONE));
            }
        });

        assertThat(meanwhile.get(0)).isNull();
        assertThat(meanwhile.get(1)).isNotNull();
    }

    @Test
    void aStoppedBuildLeavesTheTreeToOthers() {
        assertThatThrownBy(() -> tree(0, 1 << 20, true, share -> {
                    throw new CancellationException();
                }))
                .isInstanceOf(CancellationException.class);

        assertThat(tree(0)).isNotNull();
    }
}
