package org.nqueens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Stops real processes in every way that a long run can be stopped. */
@Timeout(300)
class LongRunsIT {
    /** A slow machine must not miss the last save. */
    private static final String PATIENT = "-Dnqueens.saveMillis=120000";

    @TempDir
    Path folder;

    private Path ledger;

    @BeforeEach
    void nameTheLedger() {
        ledger = folder.resolve("ledger");
    }

    private List<String> count(String jvmOptions, String arguments) {
        return Child.jar(PATIENT + " " + jvmOptions, "count " + arguments + " --checkpoint " + ledger);
    }

    private List<String> savedUnits() throws Exception {
        return Files.exists(ledger)
                ? Files.readAllLines(ledger).stream()
                        .filter(line -> line.matches("unit .* \\w{8}"))
                        .toList()
                : List.of();
    }

    private void awaitASave(Child child) throws Exception {
        int before = savedUnits().size();
        child.await(() -> savedUnits().size() > before);
    }

    @Test
    void aSecondProcessIsRefusedAndAKilledOneIsResumedWithOtherSettings() throws Exception {
        // The interpreter leaves work to resume, and freezing the process keeps it so.
        try (Child first = new Child(Map.of(), count("-Xint", "16 --engine backtrack -t 1"))) {
            awaitASave(first);
            first.signal("STOP");

            Ran second = Child.run(count("", "16"));

            assertThat(second.exit()).isEqualTo(2);
            assertThat(second.err()).contains("in use");
            assertThat(Session.run("merge", folder.toString(), "-o", ledger.toString())
                            .err())
                    .contains("in use");
            assertThat(Session.run("status", ledger.toString()).out()).contains("left:    about");
            first.signal("KILL");
            assertThat(first.end().exit()).isEqualTo(137);
        }
        List<String> saved = savedUnits();

        assertThat(Child.run(count("", "16 -t 3 --kernel vector --json")).out())
                .contains("\"total\":\"14772512\"", "backtrack/1");
        assertThat(savedUnits()).containsAll(saved);
        assertThat(savedUnits().stream().map(line -> line.split(" ", -1)[1])).doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @CsvSource({"INT,130", "TERM,143"})
    void aSignalSavesAndSaysHowToResume(String signal, int exit) throws Exception {
        try (Child child = new Child(Map.of(), Child.heedingSignals(count("", "22 -t 1")))) {
            awaitASave(child);
            long lines = Files.readAllLines(ledger).stream()
                    .filter(line -> line.startsWith("run "))
                    .count();
            child.signal(signal);
            Ran ran = child.end();

            assertThat(ran.exit()).isEqualTo(exit);
            assertThat(ran.out()).isEmpty();
            assertThat(ran.err()).contains("same command to resume from " + ledger);
            assertThat(Files.readAllLines(ledger).stream().filter(line -> line.startsWith("run ")))
                    .as("one for each save")
                    .hasSizeGreaterThan((int) lines);
        }
    }

    @Test
    void aLastSaveThatFailsIsReportedEvenAfterASignal() throws Exception {
        try (Child child = new Child(Map.of(), count("", "22 -t 1 -q"))) {
            awaitASave(child);
            Files.writeString(ledger, "");
            child.signal("TERM");

            assertThat(child.end().err()).contains("cannot write " + ledger, "changed it");
            assertThat(ledger).isEmptyFile();
        }
    }

    @Test
    void aFullDiskIsAFailureAndWhatWasSavedStillOpens() throws Exception {
        // This plan's many short units fill the file soon.
        Ran full = Child.run(Child.inShell("ulimit -f 4; \"$@\"", count("-XX:-UsePerfData", "22 -t 1 --plan tiles/1")));

        assertThat(full.exit()).isEqualTo(3);
        assertThat(full.out()).isEmpty();
        assertThat(full.err()).contains("cannot write " + ledger);
        assertThat(Session.run("status", ledger.toString(), "--json"))
                .satisfies(ran -> assertThat(ran.err()).isEmpty())
                .satisfies(ran -> assertThat(ran.out()).containsPattern("\"unitsDone\":[1-9]"));
    }

    @Test
    void theScriptsInTheGuideAddUpALedgerOnlyIfItIsWhole() throws Exception {
        List<String> scripts = Pattern.compile("(?s)```sh\n((?:awk|python3) .*?)```")
                .matcher(Files.readString(Child.ROOT.resolve("docs/long-runs.md")))
                .results()
                .map((MatchResult block) -> "cd \"$1\"; " + block.group(1))
                .toList();
        String file = folder.resolve("q20.ledger").toString();

        assertThat(scripts).hasSize(2);
        Files.createFile(Path.of(file));
        for (String shard : List.of("none", "1/2", "2/2")) {
            if (!shard.equals("none")) {
                Session.run("12", "--checkpoint", file, "--shard", shard);
            }
            for (String script : scripts) {
                assertThat(Child.run(Child.inShell(script, List.of(folder.toString()))))
                        .isEqualTo(Ran.printing(shard.equals("2/2") ? "14200\n" : "incomplete\n"));
            }
        }
    }

    /** Runs the template as Slurm would, with an scontrol that only prints. */
    private Child slurmTask(int n, int shards, int task, String timeLimit) throws Exception {
        Path scontrol = Files.writeString(folder.resolve("scontrol"), "#!/bin/sh\necho scontrol \"$@\"\n");
        assertThat(scontrol.toFile().setExecutable(true)).isTrue();
        Map<String, String> environment = new HashMap<>(
                Map.of("SLURM_ARRAY_JOB_ID", "77", "SLURM_ARRAY_TASK_ID", "" + task, "SLURM_CPUS_PER_TASK", "1"));
        environment.put("PATH", folder + ":" + System.getenv("PATH"));
        environment.putAll(Map.of(
                "N",
                "" + n,
                "SHARDS",
                "" + shards,
                "TIME_LIMIT",
                timeLimit,
                "JAR",
                Child.JAR.toString(),
                "LEDGERS",
                folder.resolve("my shards").toString()));
        return new Child(
                environment,
                List.of("bash", Child.ROOT.resolve("scripts/count.sbatch").toString()));
    }

    @Test
    void theSlurmTemplateCountsItsShardAndRequeuesOnlyAtTheTimeLimit() throws Exception {
        try (Child finishing = slurmTask(12, 3, 2, "1h")) {
            assertThat(finishing.end())
                    .matches(ran -> ran.exit() == 0 && ran.out().isEmpty());
            assertThat(Session.run("merge", folder.toString()).out()).isEqualTo("missing shards of 3: 1,3\n");
        }
        try (Child outOfTime = slurmTask(23, 3, 1, "2s")) {
            Ran ran = outOfTime.end();

            assertThat(ran.out()).isEqualTo("scontrol requeue 77_1\n");
            assertThat(ran.err()).contains("time limit", "again to resume from");
        }
    }

    @Test
    void theSlurmTemplatePassesOnAPreemptionsSignal() throws Exception {
        ledger = folder.resolve("my shards/1-of-2.ledger");
        try (Child preempted = slurmTask(22, 2, 1, "1h")) {
            preempted.await(() -> Files.exists(ledger));
            assertThat(preempted
                            .descendant("java")
                            .orElseThrow()
                            .info()
                            .arguments()
                            .orElseThrow())
                    .containsAll(JvmFlags.forThisJvm());
            preempted.signal("TERM");
            // Only once it waits to be killed is it known not to requeue itself.
            preempted.await(() -> preempted.descendant("sleep").isPresent());
            preempted.descendant("sleep").orElseThrow().destroy();
            Ran ran = preempted.end();

            assertThat(ran.exit()).isEqualTo(143);
            assertThat(ran.err()).contains("same command to resume");
            assertThat(ran.out()).doesNotContain("scontrol");
        }
    }
}
