package org.nqueens;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.nqueens.RandomBoards.around;
import static org.nqueens.RandomBoards.blocking;
import static org.nqueens.RandomBoards.plain;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.nqueens.internal.plan.Matchings;
import org.nqueens.model.Board;
import org.nqueens.model.Progress;

/** Timeouts only turn a search of days into a failure. */
@Timeout(120)
class ImpossibleBoardsTest {
    /** Its lines pair off, but 28 queens do not fit the black squares, which only the plans of tiles know. */
    private static final Board FEW_WHITE_SQUARES = blocking(30, (row, column) -> row > 1 && (row + column) % 2 == 0);

    static Stream<Board> boards() {
        return Stream.of(
                blocking(28, (row, column) -> Math.abs(row - column) > 12),
                blocking(28, (row, column) -> Math.abs(row + column - 27) > 12),
                blocking(32, (row, column) -> row >= 16 && column < 17),
                blocking(30, (row, column) -> (row + column) % 2 == 0),
                FEW_WHITE_SQUARES);
    }

    @ParameterizedTest
    @MethodSource("boards")
    void everyCallAnswersAtOnce(Board board) {
        NQueens problem = NQueens.of(board);

        assertThat(problem.count().total()).isZero();
        assertThat(problem.countBySquare().total()).isZero();
        assertThat(problem.firstSolution()).isEmpty();
        assertThat(problem.solutions()).isEmpty();
        assertThat(problem.collect(Collectors.counting())).isZero();
        assertThat(problem.sample(1, 1)).isEmpty();
    }

    @Test
    void matchingsRuleOutNoBoardThatHasASolution() {
        Random random = new Random(26);
        int ruledOut = 0;
        for (int tries = 0; tries < 3000; tries++) {
            double share = 0.3 + 0.4 * random.nextDouble();
            Board board = blocking(1 + random.nextInt(8), (row, column) -> random.nextDouble() < share);
            if (Matchings.ruleOut(board)) {
                assertThat(plain(board)).isEmpty();
                ruledOut++;
            }
        }
        assertThat(ruledOut).isBetween(300, 2700);
        assertThat(Matchings.ruleOut(around(32, 0, 1, random))).isFalse();
    }

    @Test
    void aLongSearchForOneSolutionReportsProgress() {
        // The count would find no solution either, but it does not fit this heap.
        List<Progress> heard = new ArrayList<>();
        NQueens problem = NQueens.of(FEW_WHITE_SQUARES)
                .heapBudget(1 << 20)
                .onProgress(heard::add)
                .cancelWhen(() -> heard.size() == 3);

        assertThatThrownBy(problem::firstSolution).isInstanceOf(CancellationException.class);
        assertThat(heard.get(2).fraction()).isGreaterThan(heard.get(0).fraction());
    }
}
