package org.nqueens;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.nqueens.model.Autosave;
import org.nqueens.model.BadInputException;
import org.nqueens.model.Board;
import org.nqueens.model.Engine;
import org.nqueens.model.LedgerStatus;
import org.nqueens.model.ShardStatus;
import org.nqueens.model.Subtotals;
import org.nqueens.model.TimeLimitException;

@Timeout(120)
class AutosaveTest {
    @TempDir
    Path folder;

    /** Names a ledger for each engine and board, once it is due. */
    private final class Place implements Autosave {
        final List<Boolean> resumes = new ArrayList<>();
        final List<RuntimeException> failures = new ArrayList<>();
        boolean isDue;

        Place(boolean isDue) {
            this.isDue = isDue;
        }

        @Override
        public Optional<Path> ledgerFor(Board board, Engine engine) {
            return Optional.of(folder.resolve(engine + board.openSquaresInHex()))
                    .filter(path -> isDue);
        }

        @Override
        public void opened(Path ledger, boolean resumed) {
            resumes.add(resumed);
        }

        @Override
        public void failed(RuntimeException cause) {
            failures.add(cause);
        }
    }

    private Ledgers saved() {
        return Ledgers.of(List.of(folder));
    }

    @Test
    void aCountThatIsNeverDueWritesNothing() {
        assertThat(NQueens.size(10).autosave(new Place(false)).count().resumed())
                .isFalse();
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aLedgerThatComesLateHasAllThatWasFinishedBefore() {
        Place place = new Place(false);
        NQueens.size(12)
                .autosave(place)
                .verify(true)
                .unique(true)
                .onProgress(progress -> place.isDue |= progress.plan().startsWith("tiles"))
                .count();
        LedgerStatus status = saved().status();

        assertThat(place.resumes).containsExactly(false, false);
        assertThat(status.total()).contains(KnownCounts.total(12));
        assertThat(status.otherPlans().get(0).total()).contains(KnownCounts.total(12));
    }

    @Test
    void subtotalsAreOneJobInOneLedger() {
        Place place = new Place(true);
        Subtotals counted = NQueens.size(10).autosave(place).countByFirstColumn();

        assertThat(place.resumes).containsExactly(false);
        assertThat(saved().status().subtotals()).contains(counted);
    }

    @Test
    void aFileThatCannotBeUsedIsReportedOnceAndLeftAlone() throws Exception {
        Place place = new Place(true);
        Path foreign = Files.writeString(
                place.ledgerFor(Board.empty(9), Engine.BACKTRACK).orElseThrow(), "a shopping list\n");

        assertThat(NQueens.size(9).autosave(place).verify(true).count().total()).isEqualTo(352);
        assertThat(place.failures).singleElement().isInstanceOf(BadInputException.class);
        assertThat(foreign).hasContent("a shopping list");
    }

    @Test
    void aTimeLimitNeedsNoLedgerIfTheCallerSaysSo() {
        assertThatThrownBy(NQueens.size(24).autosave(Autosave.NEVER).timeLimit(Duration.ZERO)::count)
                .isInstanceOf(TimeLimitException.class)
                .hasMessageNotContaining("resume");
    }

    /** A full disk can stop a save at any byte. */
    @Test
    void aRunWhoseLastLineHasNoEndIsNotRunning() throws Exception {
        Path ledger = folder.resolve("q");
        NQueens.size(12).checkpoint(ledger).count();
        String start = String.join("\n", Files.readAllLines(ledger).subList(0, 20));

        Files.writeString(ledger, start + "\n");
        assertThat(saved().status().shardStatuses().get(0).state()).isEqualTo(ShardStatus.State.RUNNING);
        for (String cut : List.of(start, start + "\nunit 1")) {
            Files.writeString(ledger, cut);
            assertThat(saved().status().shardStatuses().get(0).state()).isEqualTo(ShardStatus.State.STALLED);
        }
    }
}
