package org.nqueens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import org.apache.commons.csv.CSVFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.nqueens.bench.result.Ending;

/** What the terminal and the reports say of how a stress test ended. */
class StressReportTest {
    private static final String AT = "2026-01-01T00:01:15Z";
    private static final Ending PASSED = new Ending(Ending.Outcome.PASSED, AT, 600.02, 600, 25, null, null);
    private static final Ending STOPPED = new Ending(Ending.Outcome.STOPPED, AT, 75.3, 600, 0, null, null);
    private static final Ending FAILED = new Ending(Ending.Outcome.FAILED, AT, 75.3, 600, 0, "unit 5 is wrong", 5);

    @TempDir
    Path folder;

    private static String report(String result, String format) {
        Ran ran = Session.feed(result, "report", "-", "--format", format);

        assertThat(ran.exit()).as(ran.err()).isZero();
        return ran.out().replace("&#8203;", "");
    }

    @Test
    void aRunShowsItsRateSaysThatItPassedAndIsCharted() {
        String saved = folder.resolve("stress.json").toString();
        Ran ran = Session.run("bench", "--size", "8", "--stress", "1s", "-o", saved);

        assertThat(ran.err()).contains("counts a second");
        assertThat(ran.out()).startsWith("passed after ").contains("no wrong count in ");
        assertThat(Session.run("report", saved).out())
                .contains("passed after ", "Rate over time")
                .doesNotContain("Speed-up");
    }

    @ParameterizedTest
    @ValueSource(strings = {"html", "markdown", "csv", "hgrm", "github"})
    void everyFormatSaysHowItEnded(String format) {
        assertThat(report(SavedResults.stress("a", PASSED, true), format))
                .contains("passed after 10m (not counting 25s suspended): no wrong count");
        for (boolean hasSamples : new boolean[] {true, false}) {
            assertThat(report(SavedResults.stress("a", STOPPED, hasSamples), format))
                    .contains("stopped after 1m15.3s of 10m: no wrong count");
            assertThat(report(SavedResults.stress("a", FAILED, hasSamples), format))
                    .contains("failed after 1m15.3s of 10m, at " + AT + ": unit 5 is wrong")
                    .doesNotContain("stopped");
        }
    }

    @Test
    void programsGetTheOutcomeInAFieldOfItsOwn() throws IOException {
        String[] report = {
            "report",
            SavedResults.save(folder, SavedResults.json("sweep", 4)),
            SavedResults.save(folder, SavedResults.stress("good", PASSED, true)),
            SavedResults.save(folder, SavedResults.stress("bad", FAILED, false)),
            "--format=csv"
        };
        var lines = CSVFormat.RFC4180
                .builder()
                .setHeader()
                .get()
                .parse(new StringReader(Session.run(report).out()));
        report[4] = "--format=github";
        JsonArray entries = JsonParser.parseString(Session.run(report).out()).getAsJsonArray();

        assertThat(lines.stream().map(line -> line.get("outcome"))).containsExactly("", "", "passed", "failed");
        assertThat(entries.asList().stream()
                        .map(entry -> entry.getAsJsonObject())
                        .filter(entry -> entry.get("name").getAsString().endsWith("not passed"))
                        .map(entry -> entry.get("value").getAsInt()))
                .containsExactly(0, 1);
    }

    @Test
    void aFaultStaysText() {
        String nasty = SavedResults.stress(
                "a", new Ending(Ending.Outcome.FAILED, AT, 1, 2, 0, SavedResults.NASTY_LABEL, null), true);

        assertThat(report(nasty, "html") + report(nasty, "markdown")).doesNotContain("<script");
        assertThat(report(nasty, "hgrm").lines().filter(line -> line.contains("\"x\",y")))
                .singleElement()
                .asString()
                .startsWith("#");
    }

    @ParameterizedTest
    @CsvSource({"stress,': passed, by a version'", "stress-stopped,by a signal or at a wrong count"})
    void anEarlyVersionsResultClaimsOnlyWhatItRecorded(String kind, String words) {
        assertThat(Session.run("report", "src/test/resources/bench-schema-1-" + kind + ".json", "--format=markdown")
                        .out())
                .contains(words);
    }

    @ParameterizedTest
    @CsvSource({"failed,passed,disagree", "failed,fine,not passed", "75.3,-1,impossible"})
    void aDamagedEndingIsRefused(String part, String changed, String message) {
        Ran ran = Session.feed(SavedResults.stress("a", FAILED, true).replace(part, changed), "report", "-");

        assertThat(ran.exit()).isEqualTo(2);
        assertThat(ran.err()).contains(message);
    }

    @Test
    void aFailedRunNeverPassesAComparison() throws IOException {
        Ran ran = SavedResults.compare(
                folder, SavedResults.stress("a", PASSED, true), SavedResults.stress("b", FAILED, true));

        assertThat(ran.exit()).isEqualTo(2);
        assertThat(ran.err()).contains("unit 5 is wrong");
    }
}
