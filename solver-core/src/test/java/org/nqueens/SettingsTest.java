package org.nqueens;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.nqueens.model.Autosave;
import org.nqueens.model.Engine;
import org.nqueens.model.HeapTooSmallException;
import org.nqueens.model.SettingsException;
import org.nqueens.model.SolutionBatcher;
import org.nqueens.model.SolutionSink;
import org.nqueens.model.TimeLimitException;

/** Each setting is honoured, or draws a warning. */
@Timeout(120)
class SettingsTest {
    private static final Map<String, Consumer<NQueens>> SEARCHES = Map.of(
            "solutions", problem -> problem.solutions().forEach(solution -> {}),
            "unorderedSolutions", problem -> problem.unorderedSolutions().forEach(solution -> {}),
            "batches", problem -> problem.batches(true, FirstColumns::new).forEach(batch -> {}),
            "collect", problem -> problem.collect(Collectors.counting()),
            "search", problem -> problem.<SolutionSink>search(() -> solution -> true, (one, other) -> one),
            "firstSolution", NQueens::firstSolution);

    private final List<String> warnings = new ArrayList<>();

    private static final class FirstColumns implements SolutionBatcher<List<Integer>> {
        private List<Integer> columns = new ArrayList<>();

        @Override
        public boolean add(int[] solution) {
            columns.add(solution[0]);
            return columns.size() == 100;
        }

        @Override
        public List<Integer> take() {
            List<Integer> full = columns;
            columns = new ArrayList<>();
            return full;
        }
    }

    static Set<String> searches() {
        return new TreeSet<>(SEARCHES.keySet());
    }

    private NQueens size(int n) {
        return NQueens.size(n).onWarning(warnings::add);
    }

    @AfterEach
    void noThreadIsLeft() {
        assertThat(Workers.alive()).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("searches")
    void everySearchHeedsTheTimeLimitAndCancelling(String call) {
        // Only the first solution would ever be found in time.
        Duration limit = Duration.ofMillis(call.equals("firstSolution") ? 0 : 100);

        assertThatThrownBy(() -> SEARCHES.get(call).accept(size(24).timeLimit(limit)))
                .isInstanceOf(TimeLimitException.class);
        assertThatThrownBy(() -> SEARCHES.get(call).accept(size(24).cancelWhen(() -> true)))
                .isExactlyInstanceOf(CancellationException.class);
    }

    @ParameterizedTest
    @MethodSource("searches")
    void everySearchWarnsOfWhatOnlyACountUses(String call, @TempDir Path folder) {
        SEARCHES.get(call).accept(size(6).engine(Engine.BACKTRACK).threads(2).unique(true));
        assertThat(warnings).isEmpty();

        SEARCHES.get(call)
                .accept(size(6).engine(Engine.TILES)
                        .plan("tiles/1")
                        .verify(true)
                        .checkpoint(folder.resolve("q")));

        assertThat(warnings)
                .allMatch(warning -> warning.contains(call + "()"))
                .extracting(warning -> warning.replaceFirst("\\(.*", ""))
                .containsExactly("engine", "plan", "verify", "checkpoint");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void anEstimateAndAnAuditWarnOfWhatTheyLeaveOut(@TempDir Path folder) {
        NQueens problem = size(6).checkpoint(folder.resolve("q"));
        problem.count();
        assertThatThrownBy(problem.cancelWhen(() -> true)::count).isInstanceOf(CancellationException.class);
        problem.unique(true)
                .verify(true)
                .timeLimit(Duration.ZERO)
                .onProgress(progress -> {})
                .estimate();
        Ledgers.of(List.of(folder))
                .onWarning(warnings::add)
                .unique(true)
                .shards(3)
                .audit(1);

        assertThat(warnings)
                .extracting(warning -> warning.replaceFirst("\\(.*", ""))
                .containsExactly("unique", "verify", "checkpoint", "timeLimit", "unique", "shards");
    }

    /** A batch holds hundreds of solutions, so a check between batches alone would let them all through. */
    @Test
    void aSlowReaderIsCancelledWithinItsBatch() {
        AtomicInteger read = new AtomicInteger();

        assertThatThrownBy(() -> size(14).cancelWhen(() -> read.get() > 0)
                        .solutions()
                        .forEach(solution -> {
                            read.incrementAndGet();
                            spin(Duration.ofMillis(110));
                        }))
                .isInstanceOf(CancellationException.class);
        assertThat(read).hasValue(1);
    }

    @Test
    void aSlowSinkGetsNothingOnceTheSearchIsStopping() {
        AtomicInteger given = new AtomicInteger();
        // It takes until the pool interrupts it, which comes after the order to stop.
        SolutionSink slow = solution -> {
            given.incrementAndGet();
            while (!Thread.currentThread().isInterrupted()) {
                Thread.onSpinWait();
            }
            return true;
        };

        assertThatThrownBy(() ->
                        size(14).threads(1).cancelWhen(() -> given.get() > 0).search(() -> slow, (one, other) -> one))
                .isInstanceOf(CancellationException.class);
        assertThat(given).hasValue(1);
    }

    private static void spin(Duration time) {
        for (long end = System.nanoTime() + time.toNanos(); System.nanoTime() - end < 0; ) {
            Thread.onSpinWait();
        }
    }

    @Test
    void batchesHoldEverySolutionInOrder() {
        assertThat(size(10).batches(true, FirstColumns::new).flatMap(List::stream))
                .isEqualTo(
                        size(10).solutions().map(solution -> solution.column(0)).toList());
        assertThat(size(10).batches(false, FirstColumns::new).flatMap(List::stream))
                .hasSize(724);
    }

    @Test
    void aHeapThatCostsAFifthOfTheSpeedGetsAWarningWithOneThatDoesNot() {
        NQueens problem = size(22).threads(2).autosave(Autosave.NEVER).timeLimit(Duration.ZERO);
        assertThatThrownBy(problem.heapBudget(100 << 20)::count).isInstanceOf(TimeLimitException.class);

        assertThat(warnings).singleElement().asString().contains("100 MB", "a fifth of its speed");
        long advised = Long.parseLong(warnings.get(0).replaceAll(".* to (\\d+) MB", "$1"));
        assertThatThrownBy(problem.heapBudget(advised << 20)::count).isInstanceOf(TimeLimitException.class);
        assertThat(warnings).hasSize(1);
    }

    @Test
    void aHeapBudgetIsRefusedWithOneThatWorks() {
        NQueens problem = size(16).threads(2);
        HeapTooSmallException refusal =
                catchThrowableOfType(HeapTooSmallException.class, problem.heapBudget(1 << 20)::count);

        assertThat(refusal).hasMessageContaining("budget");
        assertThat(problem.heapBudget(refusal.neededBytes()).count().total()).isEqualTo(KnownCounts.total(16));
        assertThat(warnings).isEmpty();
        size(6).heapBudget(1L << 60).count();
        assertThat(warnings).singleElement().asString().contains("more than the heap");
        assertThat(size(6).heapBudget(1).solutions()).hasSize(4);
        assertThat(warnings).last().asString().contains("over its heap budget");
        assertThatIllegalArgumentException().isThrownBy(() -> problem.heapBudget(0));
    }

    @Test
    void settingsThatClashCanBeWordedByAFrontEnd() {
        SettingsException clash =
                catchThrowableOfType(SettingsException.class, size(8).timeLimit(Duration.ZERO)::count);

        assertThat(clash).hasMessageStartingWith("timeLimit() needs checkpoint()");
        assertThat(clash.describe(setting -> "<" + setting + ">")).startsWith("<timeLimit> needs <checkpoint>");
    }
}
