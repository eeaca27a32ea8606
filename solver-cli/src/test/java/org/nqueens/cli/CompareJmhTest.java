package org.nqueens.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code compare} on files in JMH's format. */
class CompareJmhTest {
    private static final String KEPT = entry("a.B.kept", "avgt", metric("ns/op", forks(100)));
    private static final String LOST = KEPT.replace("kept", "lost");

    @TempDir
    Path folder;

    /** Each side is its entries, with commas between them. */
    private Ran compare(String older, String newer, String... options) throws IOException {
        return SavedResults.compare(folder, "[" + older + "]", "[" + newer + "]", options);
    }

    private static String entry(String name, String mode, String primary, String... secondaries) {
        return "{\"benchmark\":\"" + name + "\",\"mode\":\"" + mode + "\",\"threads\":1,\"params\":{\"n\":\"8\"},"
                + "\"measurementTime\":\"1 s\",\"primaryMetric\":" + primary + ",\"secondaryMetrics\":{"
                + String.join(",", secondaries) + "}}";
    }

    private static String only(String mode, String unit, String data) {
        return entry("a.B.c", mode, metric(unit, data));
    }

    private static String metric(String unit, String data) {
        return "{\"scoreError\":\"NaN\",\"scoreUnit\":\"" + unit + "\",\""
                + (data.startsWith("[[[") ? "rawDataHistogram" : "rawData") + "\":" + data + "}";
    }

    private static String secondary(String name, String unit, String data) {
        return "\"" + name + "\":" + metric(unit, data);
    }

    /** Three forks that each have these iterations, give or take 0.2%. */
    private static String forks(double... iterations) {
        return DoubleStream.of(0.998, 1, 1.002)
                .mapToObj(luck -> DoubleStream.of(iterations)
                        .map(score -> score * luck)
                        .boxed()
                        .toList())
                .toList()
                .toString();
    }

    @Test
    void readsAnyModeAndUnit() throws IOException {
        String time = only("avgt", "ms/op", "[[1.0,1.01,0.99]]");
        String rate = only("thrpt", "ops/s", "[[100,101],[99,100]]");

        assertThat(compare(time, only("avgt", "us/op", "[[1000,1010,990]]")).out())
                .contains("{n=8}", "same");
        assertThat(compare(rate, only("thrpt", "ops/s", "[[50,51],[49,50]]")).exit())
                .isEqualTo(1);
        assertThat(compare(time, rate).err()).contains("no rows in common");
        assertThat(SavedResults.compare(folder, "[" + time + "]", SavedResults.json("", 4))
                        .err())
                .contains("workloads differ");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            avgt   | ms/op | [[100,100,100,180],[100,100,100,180]]           | 120 ms
            avgt   | ms/op | [[100,100,100,180]]                             | 120 ms
            ss     | ms/op | [[100],[100],[100],[180]]                       | 120 ms
            thrpt  | ops/s | [[10,10,10,2],[10,10,12,0]]                     | 125 ms
            sample | ms/op | [[[[100,8],[120,1]],[[280,1]]],[[[120,5]],[]]]  | 120 ms
            """)
    void aRowIsJmhsOwnScore(String mode, String unit, String data, String time) throws IOException {
        String entry = only(mode, unit, data);

        assertThat(compare(entry, entry).out()).contains(time + "  " + time + "  1.000");
    }

    @Test
    void aStallInOneIterationOfTwentyIsSlower() throws IOException {
        double[] steady = DoubleStream.generate(() -> 100).limit(20).toArray();
        double[] stalling = steady.clone();
        stalling[19] = 500;
        Ran ran = compare(
                only("avgt", "ms/op", forks(steady)), only("avgt", "ms/op", forks(stalling)), "--threshold=10%");

        assertThat(ran.exit()).isEqualTo(1);
        assertThat(ran.out()).containsPattern("100 ms  120 ms  1.200 .* slower");
    }

    @ParameterizedTest
    @CsvSource({"8.3,4,suspect", "1.06,4,suspect", "1.04,0,inconclusive", "1,0,inconclusive", "0.1,0,inconclusive"})
    void oneIterationPassesOnlyWithinTheThreshold(double ratio, int exit, String verdict) throws IOException {
        Ran ran = compare(only("avgt", "ms/op", "[[1]]"), only("avgt", "ms/op", "[[" + ratio + "]]"));

        assertThat(ran.exit()).isEqualTo(exit);
        assertThat(ran.out()).endsWith(verdict + "\n");
        assertThat(ran.err()).contains("take more runs");
    }

    @Test
    void oneForkGetsAWarning() throws IOException {
        String oneFork = only("avgt", "ms/op", "[[1.0,1.01]]").replace("\"mode", "\"forks\":1,\"mode");

        assertThat(compare(oneFork, oneFork).err()).contains("-f 3");
    }

    @Test
    void aRowThatIsLostOrHasNoScoreIsMissingInEveryOutput() throws IOException {
        String both = KEPT + "," + LOST;

        for (String data : List.of("", "[[0,0]]", "[[1,\"NaN\"]]", "[[1,\"+INF\"]]", "[[9,-1]]", "[]")) {
            String newer = data.isEmpty() ? KEPT : KEPT + "," + LOST.replace(forks(100), data);
            Ran ran = compare(both, newer);

            assertThat(ran.exit()).as(data).isEqualTo(4);
            assertThat(ran.err()).contains("a.B.lost", "--removed");
            assertThat(ran.out()).containsPattern("means .*\n.* same\na.B.lost .* missing");
        }
        assertThat(compare(both, KEPT, "-q", "--json").out())
                .contains(
                        "\"verdict\":\"missing\"", "\"verdict\":\"same\",\"average\":\"mean\",\"overall\":\"missing\"");
        assertThat(compare(both, KEPT, "--format", "markdown").out()).contains("| missing |", "Overall: **missing**");
        assertThat(compare(KEPT, both, "--strict").exit()).isZero();
    }

    @ParameterizedTest
    @CsvSource({"a.B.lost,0", "lost,0", "a.B,0", "a.B.lost {n=8} avgt,0", "a.B.los,4", "ost,4", "a.B.kept,4", ".*,4"})
    void aMissingRowPassesIfItIsNamedAsRemoved(String name, int exit) throws IOException {
        Ran ran = compare(KEPT + "," + LOST, KEPT, "--strict", "--removed", name);

        assertThat(ran.exit()).isEqualTo(exit);
        assertThat(ran.out()).endsWith(exit == 0 ? "removed\n" : "missing\n");
        assertThat(ran.err().contains("no missing row has that name")).isEqualTo(exit != 0);
    }

    @Test
    void removalExcusesNeitherASlowdownNorAnEmptyResult() throws IOException {
        assertThat(compare(LOST, LOST.replace(forks(100), forks(200)), "--removed=lost")
                        .exit())
                .isEqualTo(1);
        assertThat(compare(LOST, "", "--removed=lost").exit()).isEqualTo(4);
    }

    @Test
    void batchesOfAnotherSizeAreAnotherWorkload() throws IOException {
        String tens = only("ss", "ms/op", forks(10)).replace("\"mode", "\"measurementBatchSize\":10,\"mode");
        Ran ran = compare(only("ss", "ms/op", forks(1)), tens);

        assertThat(ran.exit()).isEqualTo(2);
        assertThat(ran.err()).contains("workloads differ", "batches of 10");
    }

    private static String group(double reads, double writes) {
        return entry(
                        "a.B.run",
                        "thrpt",
                        metric("ops/s", forks(reads + writes)),
                        secondary("read", "ops/s", forks(reads)),
                        secondary("write", "ops/s", forks(writes)))
                .replace("\"threads\":1", "\"threads\":2");
    }

    @Test
    void aGroupsMemberIsJudgedThoughTheSumHolds() throws IOException {
        Ran ran = compare(group(1000, 100), group(1090, 10));

        assertThat(ran.exit()).isEqualTo(1);
        assertThat(ran.out()).containsPattern("a.B.run .* same\na.B.run:read .* faster\na.B.run:write .* slower");
        assertThat(compare(group(1000, 100), group(1100, 0)).exit()).isEqualTo(4);
    }

    @Test
    void otherSecondaryMetricsAreNamedAsNotCompared() throws IOException {
        String older = entry(
                "a.B.c",
                "avgt",
                metric("ns/op", forks(5)),
                secondary("gc.count", "counts", forks(1)),
                secondary("hits", "ns/op", forks(1)),
                secondary("misses", "ns/op", "[[\"+INF\"]]"),
                secondary("p0.99", "ns/op", forks(1)));
        Ran ran = compare(older, older.replace(forks(1), forks(9)));
        String threaded = older.replace("\"threads\":1", "\"threads\":2");

        assertThat(ran.exit()).isZero();
        assertThat(ran.err())
                .contains("not compared: gc.count, hits, misses, p0.99")
                .hasLineCount(1);
        assertThat(compare(threaded, threaded).err()).contains("not compared: gc.count, misses, p0.99");
    }

    /** With 0 bytes the profiler gives only the rate. */
    private static String allocating(String unit, double bytes) {
        return entry(
                "a.B.c",
                "avgt",
                metric(unit, forks(1)),
                secondary("gc.alloc.rate", "MB/sec", forks(bytes))
                        + (bytes == 0 ? "" : "," + secondary("gc.alloc.rate.norm", "B/op", forks(bytes))));
    }

    @ParameterizedTest
    @CsvSource({
        "us/op,16,16000,1,slower",
        "us/op,16,24,1,slower",
        "us/op,0.00004,16,1,slower",
        "us/op,0,16,1,slower",
        "us/op,16,0,0,faster",
        "us/op,0.00004,0.02,0,same",
        "us/op,0,0,0,same",
        "ms/op,6,7,0,inconclusive",
        "ms/op,6,22,1,slower"
    })
    void allocationHasAVerdictAboveJmhsOwn(String unit, double older, double newer, int exit, String verdict)
            throws IOException {
        Ran ran = compare(allocating(unit, older), allocating(unit, newer));

        assertThat(ran.exit()).isEqualTo(exit);
        assertThat(ran.out()).containsPattern(" same\na.B.c:gc.alloc.rate.norm .* B .* B .* " + verdict);
    }

    @Test
    void allocationIsInBytesUnderEitherNameAndIsMissedWhenItGoes() throws IOException {
        String dotted = allocating("us/op", 16).replace("gc.alloc", "\u00b7gc.alloc");
        String unprofiled = only("avgt", "us/op", forks(1));

        assertThat(compare(dotted, allocating("us/op", 32), "--json").out())
                .containsPattern("\"oldSeconds\":null.*\"oldBytes\":16.0\\d*,\"newBytes\":32.0");
        assertThat(compare(dotted, unprofiled).exit()).isEqualTo(4);
        assertThat(compare(dotted, unprofiled, "--removed=gc.alloc.rate.norm").exit())
                .isZero();
    }

    @Test
    void readsAFileThatWindowsSaved() throws IOException {
        String saved = SavedResults.save(folder, "\uFEFF\r\n[" + KEPT + "]\r\n");

        assertThat(Session.feed(("[" + KEPT + "]").getBytes(UTF_16), "compare", saved, "-")
                        .out())
                .endsWith("same\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {}}]          | {}}             | cut short
            {}}]          | {}}][]          | cut short
            [{"b          | [1,{"b          | wrong type
            [{"b          | [null,{"b       | "benchmark" is missing
            100.0         | "1,5"           | wrong type
            rawData       | data            | "rawData" is missing
            primaryMetric | metric          | "primaryMetric" is missing
            ns/op         | ns/row          | neither a time nor a rate
            lost          | kept            | twice
            """)
    void refusesADamagedFile(String part, String changed, String message) throws IOException {
        String whole = "[" + KEPT + "," + LOST + "]";
        Ran ran = SavedResults.compare(folder, whole, whole.replace(part, changed));

        assertThat(ran.exit()).isEqualTo(2);
        assertThat(ran.err()).contains(message).hasLineCount(1);
    }

    @Test
    void refusesMoreIterationsThanAnyRunHas() throws IOException {
        String endless = only("ss", "ms/op", "[" + Collections.nCopies(1_000_001, 1) + "]");

        assertThat(compare(endless, endless).err()).contains("limit of a million iterations");
    }
}
