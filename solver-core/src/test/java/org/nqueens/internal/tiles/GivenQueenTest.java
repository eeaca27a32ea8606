package org.nqueens.internal.tiles;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.nqueens.internal.tiles.boardplan.SquareTilePlan;
import org.nqueens.internal.tiles.counter.JoinCounter;
import org.nqueens.internal.tiles.keys.Piece;
import org.nqueens.model.Board;
import org.nqueens.model.Breakdown;

/** A given queen's lattice makes the trees, whichever it is, and the other colour comes from a wider piece. */
@Timeout(300)
class GivenQueenTest {
    @ParameterizedTest
    @ValueSource(ints = {19, 22, 25, 31, 32})
    void theJoinMatchesAPlainCountOnEachLattice(int n) {
        SquareTilePlan plan = new SquareTilePlan("test", Board.empty(n), Breakdown.SQUARE);
        Random random = new Random(n);
        Set<Integer> lattices = new HashSet<>();
        for (int tries = 0; tries < 200 && lattices.size() < 4; tries++) {
            Piece unit = plan.jobs(random.nextInt(plan.units() / 8)).get(0).piece();
            Piece.Given given = unit.given();
            int lattice = given == null
                    ? -1
                    : given.queen().row() % 2 * 2 + given.queen().column() % 2;
            if (given != null && !lattices.contains(lattice)) {
                Piece piece = Pieces.cutTo(n < 30 ? 2000 : 8, unit, random);
                long expected = Pieces.plainCount(piece);

                assertThat(Pieces.product(piece, Pieces.counter(n, 0))).isEqualTo(expected);
                assertThat(Pieces.product(piece, Pieces.counter(n, 256))).isEqualTo(expected);
                lattices.addAll(expected > 0 ? Set.of(lattice) : Set.of());
            }
        }
        assertThat(lattices).hasSize(4);
    }

    @Test
    void neighboursBuildTheOtherColourOnce() {
        SquareTilePlan plan = new SquareTilePlan("test", Board.empty(14), Breakdown.SQUARE);
        JoinCounter counter = Pieces.counter(14, 0);
        AtomicInteger reports = new AtomicInteger();
        Pieces.product(plan.jobs(0).get(0).piece(), counter);
        plan.kernels(counter).count(1, share -> reports.incrementAndGet());
        int shared = reports.getAndSet(0);
        plan.kernels(Pieces.counter(14, 0)).count(1, share -> reports.incrementAndGet());

        assertThat(shared).isLessThan(reports.get());
    }
}
