package org.nqueens.internal.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.DoubleAdder;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.nqueens.KnownCounts;
import org.nqueens.NQueens;
import org.nqueens.Workers;
import org.nqueens.internal.count.Engines;
import org.nqueens.internal.simd.Simd;
import org.nqueens.model.CountResult;
import org.nqueens.model.Engine;
import org.nqueens.model.KernelKind;

/** What every engine must do. Timeouts only turn a hang into a failure. */
@Timeout(180)
public abstract class EngineContract {
    protected static final int[] WIDTHS = {Resources.SCALAR, Simd.WIDE, Simd.NARROW};

    private final Map<Integer, Plan> plans = new HashMap<>();

    protected abstract Engine engine();

    /** The unit's value by a plain method that shares no inner loop with the kernels. */
    protected abstract BigInteger reference(Plan plan, int unit);

    protected Plan plan(int n) {
        return plans.computeIfAbsent(n, size -> Engines.plan(engine(), size, Meter.NONE));
    }

    protected static Kernel kernel(Plan plan, int vectorBits) {
        return plan.kernels(new Resources(vectorBits, 1)).get();
    }

    @ParameterizedTest
    @CsvSource({"SCALAR,1", "SCALAR,2", "SCALAR,3", "SCALAR,64", "VECTOR,1", "VECTOR,2", "VECTOR,3", "VECTOR,64"})
    void countsThePublishedValues(KernelKind kernel, int threads) {
        for (int n = 1; n <= 15; n++) {
            CountResult result = NQueens.size(n)
                    .engine(engine())
                    .kernel(kernel)
                    .threads(threads)
                    .unique(true)
                    .count();

            assertThat(result.total()).isEqualTo(KnownCounts.total(n));
            assertThat(result.unique()).contains(KnownCounts.of("unique", n));
            assertThat(result.kernel()).as("the kernel that ran").isEqualTo(kernel);
            assertThat(result.engine()).isEqualTo(engine());
            assertThat(result.unitTimes().count()).isEqualTo(plan(n).units());
        }
    }

    @Test
    void everyKernelAgreesWithTheReferenceOnEverySmallUnit() {
        for (int n = 1; n <= 12; n++) {
            Plan plan = plan(n);
            var expected = IntStream.range(0, plan.units())
                    .mapToObj(unit -> reference(plan, unit))
                    .toList();
            for (int width : WIDTHS) {
                Kernel kernel = kernel(plan, width);
                assertThat(IntStream.range(0, plan.units()).mapToObj(unit -> kernel.count(unit, Meter.NONE)))
                        .as("N = %d at %d bits", n, width)
                        .containsExactlyElementsOf(expected);
            }
        }
    }

    @Property(seed = "1", tries = 30)
    void kernelsAgreeAndReportAtMostTheWholeUnit(
            @ForAll @IntRange(min = 13, max = 17) int n, @ForAll @IntRange(max = 1_000_000) int pick) {
        Plan plan = plan(n);
        int unit = pick % plan.units();
        BigInteger scalar = kernel(plan, Resources.SCALAR).count(unit, Meter.NONE);
        for (int width : WIDTHS) {
            DoubleAdder reported = new DoubleAdder();
            assertThat(kernel(plan, width).count(unit, reported::add)).isEqualTo(scalar);
            assertThat(reported.sum()).isBetween(0.0, 1 + 1e-9);
        }
    }

    @Property(seed = "2", tries = 200)
    void everyRangeSplitsInside(
            @ForAll @IntRange(max = 1_000_000) int one, @ForAll @IntRange(max = 1_000_000) int other) {
        Plan plan = plan(16);
        int from = one % (plan.units() - 1);
        int to = from + 2 + other % (plan.units() - from - 1);

        assertThat(plan.split(from, to)).isStrictlyBetween(from, to);
    }

    @ParameterizedTest
    @ValueSource(ints = {16, 17, 20, 23, 28, 32})
    void plansHaveThousandsOfUnitsWithPositiveCosts(int n) {
        Plan plan = Engines.plan(engine(), n, Meter.NONE);

        assertThat(plan.units()).isBetween(2_000, 10_000_000);
        assertThat(IntStream.range(0, plan.units()).mapToLong(plan::cost).min().orElseThrow())
                .isPositive();
    }

    @ParameterizedTest
    @CsvSource({"32,VECTOR", "31,SCALAR"})
    void theLargestBoardsShowProgressAndCanBeCancelled(int n, KernelKind kernel) {
        AtomicBoolean moved = new AtomicBoolean();
        NQueens problem = NQueens.size(n)
                .engine(engine())
                .kernel(kernel)
                .threads(2)
                .onProgress(progress -> moved.set(
                        progress.fraction() > 0 && progress.remaining().isPresent()))
                .cancelWhen(moved::get);

        assertThatThrownBy(problem::count).isInstanceOf(CancellationException.class);
        assertThat(Workers.alive()).isEmpty();
    }
}
