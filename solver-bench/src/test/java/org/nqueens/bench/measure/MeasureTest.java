package org.nqueens.bench.measure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nqueens.bench.result.Host;
import org.nqueens.bench.result.Result;
import org.nqueens.bench.result.ResultJson;
import org.nqueens.bench.result.Series;
import org.nqueens.model.CountMismatchException;
import org.nqueens.model.Engine;
import org.nqueens.model.KernelKind;

class MeasureTest {
    private final Load load = new Load(Engine.BACKTRACK, null, KernelKind.SCALAR, 9);

    @Test
    void aSweepTakesEveryThreadCountOnceARoundAndSurvivesSaving() {
        Result result = new Sweep(load, Sweep.doublingTo(6), Duration.ofMillis(5)).run(3, "a \"label\"", share -> {});

        assertThat(result.series()).extracting(Series::threads).containsExactly(1, 2, 4, 6);
        for (Series series : result.series()) {
            assertThat(series.samples())
                    .extracting(sample -> sample.order() / 4)
                    .containsExactly(0, 1, 2);
            assertThat(series.unitHistogram().getTotalCount())
                    .isEqualTo(load.plan().units()
                            * series.samples().stream()
                                    .mapToLong(Series.Sample::counts)
                                    .sum());
        }
        assertThat(ResultJson.read("saved", ResultJson.parse("saved", ResultJson.write(result))))
                .isEqualTo(result);
    }

    @ParameterizedTest
    @CsvSource({"0,published", "3,unit 5 of backtrack/1"})
    void stressFindsOneWrongUnit(int faultyCount, String message) {
        AtomicInteger counts = new AtomicInteger();

        assertThatThrownBy(() -> new Stress(load, 2)
                        .run(
                                Duration.ofMinutes(1),
                                share -> {},
                                kernel -> (unit, meter) -> kernel.count(unit, meter)
                                        .add(
                                                unit == 5 && counts.getAndIncrement() == faultyCount
                                                        ? BigInteger.ONE
                                                        : BigInteger.ZERO)))
                .isInstanceOf(CountMismatchException.class)
                .hasMessageContaining(message);
    }

    @Test
    void stressSeesAFallingRate() {
        assertThat(Stress.rateChange(List.of(1.0, 1.0, 9.0, 1.0, 2.0, 2.0))).hasValue(-0.5);
        assertThat(Stress.rateChange(List.of(1.0, 2.0))).isEmpty();
    }

    @Test
    void describesAContainerAndNamesNobody(@TempDir Path root) throws Exception {
        Files.createDirectories(root.resolve("proc/self"));
        Files.createDirectories(root.resolve("sys/fs/cgroup/pod/job"));
        Files.writeString(root.resolve("proc/cpuinfo"), "processor\t: 0\nmodel name\t: Fast One\n\nprocessor\t: 1\n");
        Files.writeString(root.resolve("proc/self/cgroup"), "0::/pod/job\n");
        Files.writeString(root.resolve("sys/fs/cgroup/pod/job/cpu.max"), "max 100000\n");
        Files.writeString(root.resolve("sys/fs/cgroup/pod/cpu.max"), "150000 100000\n");

        Host host = Hosts.under(
                root,
                List.of(
                        "-Xmx2g",
                        "-Duser.name=secret",
                        "-XX:ErrorFile=/secret",
                        "-javaagent:/secret.jar",
                        "-XX:+UseZGC"));

        assertThat(host.machine()).contains("Fast One", "2 cores", "limit 1.5");
        assertThat(host.jvmFlags()).containsExactly("-Xmx2g", "-XX:ErrorFile", "-javaagent", "-XX:+UseZGC");
    }
}
