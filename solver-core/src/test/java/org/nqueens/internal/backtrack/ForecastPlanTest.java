package org.nqueens.internal.backtrack;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.nqueens.KnownCounts;
import org.nqueens.NQueens;
import org.nqueens.RandomBoards;
import org.nqueens.internal.plan.Resources;
import org.nqueens.internal.run.LocalRunner;
import org.nqueens.internal.run.Watch;
import org.nqueens.model.Board;
import org.nqueens.model.Forecast;

class ForecastPlanTest {
    private static Forecast forecast(Board board, int positions, long seed) {
        ForecastPlan plan = new ForecastPlan(board, positions, seed);
        new LocalRunner(new Resources(Resources.SCALAR, 2)).run(plan, Watch.NONE);
        return plan.forecast();
    }

    /** Far fewer positions than a real forecast has make the guesses more skewed, so this is the harder case. */
    @Test
    void theIntervalCoversKnownTotalsAsOftenAsItClaims() {
        int covered = 0;
        for (int trial = 0; trial < 400; trial++) {
            int n = 10 + trial % 20;
            Forecast forecast = forecast(Board.empty(n), 32, trial);
            double total = KnownCounts.total(n).doubleValue();
            covered += forecast.low() <= total && total <= forecast.high() ? 1 : 0;

            assertThat(forecast.high() / forecast.low()).isLessThan(1.5);
        }
        assertThat(covered).isBetween(376, 398);
    }

    @Test
    void itCoversTheTotalsOfBoardsToo() {
        int covered = 0;
        for (int trial = 0; trial < 100; trial++) {
            Board board = RandomBoards.around(14, trial % 3, trial % 4 / 10.0, new Random(trial));
            Forecast forecast = forecast(board, 16, trial);
            double total = NQueens.of(board).count().total().doubleValue();
            covered += forecast.low() <= total && total <= forecast.high() ? 1 : 0;
        }
        assertThat(covered).isGreaterThanOrEqualTo(92);
    }

    @Test
    void aSearchThatLeavesNothingOutIsExact() {
        assertThat(forecast(Board.empty(8), 512, 0)).isEqualTo(new Forecast(92, 92, 92));
        assertThat(forecast(Board.empty(3), 512, 0)).isEqualTo(new Forecast(0, 0, 0));
        Board tight = RandomBoards.around(32, 22, 0, new Random(0));
        assertThat(forecast(tight, 512, 0).high())
                .isEqualTo(NQueens.of(tight).count().total().doubleValue());
    }

    @Test
    void findingNoSolutionSetsNoUpperEnd() {
        Board fewWhiteSquares = RandomBoards.blocking(30, (row, column) -> row > 1 && (row + column) % 2 == 0);

        assertThat(forecast(fewWhiteSquares, 64, 0)).isEqualTo(new Forecast(0, 0, Double.POSITIVE_INFINITY));
    }
}
