package org.nqueens.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.concurrent.CountDownLatch;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.nqueens.internal.plan.Meter;
import org.nqueens.internal.plan.SharedKernel;

@Timeout(120)
class SharedUnitsTest {
    private static BigInteger[] count(SharedUnits shared, int from, int to, Meter meter) {
        BigInteger[] values = new BigInteger[to - from];
        shared.count(IntStream.range(from, to).toArray(), values, new long[to - from], meter);
        return values;
    }

    @Test
    void batchesThatRunAtOnceEachGetTheirOwnValues() {
        SharedUnits shared =
                new SharedUnits((unit, tasks) -> tasks.fork(meter -> BigInteger.valueOf(unit)), 2, System::nanoTime);

        IntStream.range(0, 8)
                .parallel()
                .forEach(batch -> assertThat(count(shared, 100 * batch, 100 * batch + 100, Meter.NONE))
                        .extracting(BigInteger::intValue)
                        .containsExactlyElementsOf(IntStream.range(100 * batch, 100 * batch + 100)
                                .boxed()
                                .toList()));
        assertThat(shared.isRetired()).isFalse();
    }

    @Test
    void killingTheLastTaskStopsItsWork() throws Exception {
        CountDownLatch started = new CountDownLatch(1);
        CountDownLatch stopped = new CountDownLatch(1);
        SharedKernel endless = (unit, tasks) -> tasks.fork(meter -> {
            started.countDown();
            try {
                while (true) {
                    meter.poll();
                }
            } finally {
                stopped.countDown();
            }
        });
        SharedUnits shared = new SharedUnits(endless, 1, System::nanoTime);
        Meter killed = share -> {
            if (started.getCount() == 0) {
                throw new IllegalStateException("killed");
            }
        };

        assertThatThrownBy(() -> count(shared, 0, 5, killed)).hasMessage("killed");
        stopped.await();
        assertThat(shared.isRetired()).isTrue();
    }

    @Test
    void aFailureEndsTheBatchWithItsCause() {
        Error fault = new OutOfMemoryError("on purpose");
        SharedKernel failing = (unit, tasks) -> tasks.fork(meter -> {
            throw fault;
        });
        SharedUnits shared = new SharedUnits(failing, 2, System::nanoTime);

        assertThatThrownBy(() -> count(shared, 0, 1, Meter.NONE)).hasCause(fault);
        assertThat(shared.isRetired()).isTrue();
    }
}
