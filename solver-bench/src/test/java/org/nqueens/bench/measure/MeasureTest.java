package org.nqueens.bench.measure;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.HdrHistogram.Histogram;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.nqueens.bench.result.Host;
import org.nqueens.bench.result.Result;
import org.nqueens.bench.result.ResultJson;
import org.nqueens.bench.result.Scores;
import org.nqueens.bench.result.Series;
import org.nqueens.internal.run.Watch;
import org.nqueens.model.CountMismatchException;
import org.nqueens.model.Engine;
import org.nqueens.model.KernelKind;

class MeasureTest {
    private final Load load = Load.of(Engine.BACKTRACK, null, KernelKind.SCALAR, null, 9);
    private final Load scored = Load.of(null, null, KernelKind.SCALAR, null, null);

    @Test
    void aSweepTakesEveryThreadCountOnceARoundAndSurvivesSaving() {
        Result result = new Sweep(load, Sweep.doublingTo(6), Duration.ofMillis(5))
                .run(3, "a \"label\"", share -> {})
                .orElseThrow();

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
        assertThat(ResultJson.read("saved", ResultJson.write(result))).isEqualTo(result);
    }

    @Test
    void stressSeesAFallingRate() {
        assertThat(series(1, 1, 9, 1, 2, 2).rateChange()).hasValue(-0.5);
        assertThat(series(1, 2).rateChange()).isEmpty();
    }

    private static Series series(double... seconds) {
        return Series.of(
                1,
                DoubleStream.of(seconds)
                        .mapToObj(each -> new Series.Sample(0, 1, each, 0))
                        .toList(),
                new Histogram(3));
    }

    @Test
    void aWidthThatNeverEndsItsFirstCountIsGivenUp() {
        Load endless = load.withFault(kernel -> (unit, meter) -> {
            while (true) {
                meter.poll();
            }
        });

        try (AwakeClock clock = new AwakeClock()) {
            assertThat(Sweep.fastest(load, Optional.of(endless), 1, Duration.ofMillis(10), clock)
                            .secondsPerCount())
                    .isPositive();
        }
    }

    @Test
    void describesAContainerAndNamesNobody(@TempDir Path root) throws Exception {
        Files.createDirectories(root.resolve("proc/self"));
        Files.createDirectories(root.resolve("sys/fs/cgroup/pod/job"));
        Files.writeString(root.resolve("proc/cpuinfo"), "processor\t: 0\nmodel name\t: Fast One\n\nprocessor\t: 1\n");
        Files.writeString(root.resolve("proc/self/cgroup"), "0::/pod/job\n");
        Files.writeString(root.resolve("sys/fs/cgroup/pod/job/cpu.max"), "max 100000\n");
        Files.writeString(root.resolve("sys/fs/cgroup/pod/cpu.max"), "150000 100000\n");

        Files.writeString(root.resolve("sys/fs/cgroup/pod/memory.max"), "2147483648\n");
        Files.writeString(root.resolve("proc/meminfo"), "MemTotal:  8388608 kB\n");
        for (String file : List.of(
                "smt/active=1",
                "cpu0/cpufreq/scaling_governor=powersave",
                "cpu0/cache/index3/level=3",
                "cpu0/cache/index3/type=Unified",
                "cpu0/cache/index3/size=32768K")) {
            Path path = root.resolve("sys/devices/system/cpu/" + file.replaceFirst("=.*", ""));
            Files.createDirectories(path.getParent());
            Files.writeString(path, file.replaceFirst(".*=", "") + "\n");
        }

        Host host = Hosts.under(
                root,
                List.of(
                        "-Xmx2g",
                        "-Duser.name=secret",
                        "-XX:ErrorFile=/secret",
                        "-javaagent:/secret.jar",
                        "-XX:+UseZGC"));

        assertThat(host.machine()).contains("Fast One", "2 cores", "limit 1.5");
        assertThat(host.details())
                .isEqualTo(new Host.Details(
                        host.details().osRelease(),
                        8L << 30,
                        List.of("L3 unified 32768K"),
                        true,
                        "powersave",
                        2L << 30));
        assertThat(host.details().osRelease()).matches("\\D+ [\\d.-]+");
        assertThat(host.jvmFlags()).containsExactly("-Xmx2g", "-XX:ErrorFile", "-javaagent", "-XX:+UseZGC");
    }

    @Test
    void aStoppedSweepKeepsItsSamples() {
        Result result = new Sweep(load, Sweep.doublingTo(2), Duration.ofMillis(1))
                .run(1000, "", share -> Thread.currentThread().interrupt())
                .orElseThrow();

        assertThat(Thread.interrupted()).isTrue();
        assertThat(result.stopped()).isTrue();
        assertThat(result.series())
                .singleElement()
                .satisfies(series -> assertThat(series.samples()).hasSize(1));
    }

    @Test
    void slicesCoverEachUnitOnceACountAndAreChecked() {
        AtomicIntegerArray times = new AtomicIntegerArray(scored.plan().units());
        Load tallied = scored.withFault(kernel -> (unit, meter) -> BigInteger.valueOf(times.incrementAndGet(unit) / 4));
        Slices three = new Slices(tallied, 2.8);
        tallied.runnerFor(1).run(three, Watch.NONE);

        assertThat(three.counts()).isEqualTo(3);
        assertThat(IntStream.range(0, times.length()).map(times::get)).containsOnly(3);
        assertThat(new Slices(tallied, 0.25).counts()).isCloseTo(0.25, within(0.03));
        assertThatThrownBy(() -> tallied.runnerFor(1).run(new Slices(tallied, 0.01), Watch.NONE))
                .isInstanceOf(CountMismatchException.class);
    }

    @Test
    void aRoundTakesSixSecondsOnAnyMachine() {
        for (int cores : new int[] {1, 2, 3, 24}) {
            Sweep sweep = new Sweep(scored, Sweep.doublingTo(cores), Sweep.SAMPLE);

            assertThat(Sweep.doublingTo(cores).stream()
                            .mapToLong(threads -> sweep.sampleFor(threads).toMillis())
                            .sum())
                    .isBetween(5990L, 6000L);
        }
    }

    /** Threads start one after another, and each takes the next slice when it is free. */
    @Test
    void startAndTailCost512CoresUnderFivePercent() throws Exception {
        int cores = 512;
        double microsToStartAThread = 100;
        long[] micros = Files.readAllLines(
                        Path.of("../solver-core/src/test/resources/org/nqueens/internal/run/unit-times.txt"))
                .stream()
                .filter(line -> line.startsWith(Scores.PLAN + " " + Scores.N + " "))
                .flatMap(line -> Stream.of(line.split(" ", -1)).skip(2))
                .mapToLong(Long::parseLong)
                .toArray();
        double microsPerCount = (double) LongStream.of(micros).sum() / cores;
        Duration sample = new Sweep(scored, Sweep.doublingTo(3), Sweep.SAMPLE).sampleFor(3);
        Slices slices = new Slices(scored, sample.toMillis() * 1e3 / microsPerCount);
        PriorityQueue<Double> freeAt = new PriorityQueue<>();
        IntStream.rangeClosed(1, cores).forEach(thread -> freeAt.add(thread * microsToStartAThread));
        for (int slice = 0; slice < slices.units(); slice++) {
            freeAt.add(freeAt.remove()
                    + slices.unitsOf(slice).mapToLong(unit -> micros[unit]).sum());
        }

        assertThat(1 - slices.counts() * microsPerCount / Collections.max(freeAt))
                .isBetween(0.0, 0.05);
    }

    @Test
    void theCodeVersionFollowsTheKernels() throws Exception {
        CRC32 code = new CRC32();
        for (String name : List.of(
                "Allowed",
                "BacktrackKernel",
                "Batches",
                "LowerRows",
                "Position",
                "Search",
                "ScalarBatches",
                "VectorBatches")) {
            String source = Files.readString(
                    Path.of("../solver-core/src/main/java/org/nqueens/internal/backtrack/" + name + ".java"));
            code.update(source.replaceAll("(?s)/\\*.*?\\*/|//[^\\n]*|\\s", "").getBytes(UTF_8));
        }

        assertThat(Scores.CODE_VERSION + " " + code.getValue())
                .as("if the kernels' speed has changed, raise Scores.CODE_VERSION; then put the new text here")
                .isEqualTo("3 3757318956");
    }
}
