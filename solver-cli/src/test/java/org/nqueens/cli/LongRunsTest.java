package org.nqueens.cli;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LongRunsTest {
    @TempDir
    Path folder;

    /** An @ stands for the folder. */
    private Ran run(String line) {
        return Session.run(Arrays.stream(line.split(" ", -1))
                .map(word -> word.replace("@", folder.toString()))
                .toArray(String[]::new));
    }

    private void countShards(int... shards) {
        for (int shard : shards) {
            assertThat(run("count 12 -q --shard " + shard + "/8 --checkpoint @/" + shard))
                    .isEqualTo(Ran.printing(""));
        }
    }

    @Test
    void mergeNamesTheMissingShardsUntilThereIsATotal() {
        countShards(1, 3, 7);
        Ran partly = run("merge @");

        assertThat(partly.exit()).isEqualTo(4);
        assertThat(partly.out()).isEqualTo("missing shards of 8: 2,4-6,8\n");
        assertThat(partly.err()).contains("no total yet", "sbatch");
        assertThat(run("merge @ --json").out())
                .contains("\"complete\":false", "\"missingShards\":\"2,4-6,8\"")
                .doesNotContain("total");
        assertThat(run("status @").out())
                .contains(
                        "missing: shards 2,4-6,8 of 8",
                        "left:    about",
                        "3/8 finished, 100.0%, last saved",
                        "2,4-6,8/8 not started");

        countShards(8, 6, 5, 4, 2);
        Ran whole = run("merge @");

        assertThat(whole.out()).isEqualTo("14200\n");
        assertThat(whole.err()).containsPattern("core-hours .*nqueens \\d.*scalar kernel.*matches the published");
        assertThat(run("merge @ --unique -q")).isEqualTo(Ran.printing("1787\n"));
        assertThat(run("status @ --json").out()).contains("\"total\":\"14200\"", "\"matchesPublished\":true");
        assertThat(run("audit @ --sample 5 --seed 9").out()).containsPattern("recounted 5 of \\d+ units with seed 9");
    }

    @Test
    void oneCommandTakesSeveralShards() {
        run("12 --shard 1,3-4/4 --checkpoint @/a");

        assertThat(run("status @").out()).contains("missing: shards 2-2 of 4");
        assertThat(run("12 --shard 1-2/4 --checkpoint @/b --json").out()).hasLineCount(2);
        assertThat(run("merge @").err()).containsPattern("2\\d.\\d% of the work was counted twice");
        assertThat(run("merge @ --json").out()).containsPattern("\"digest\":\"[0-9a-f]{64}\"");
    }

    @Test
    void aWrongUnitLeadsFromStatusToItsRepair() throws Exception {
        run("8 --checkpoint @/q");
        Path ledger = folder.resolve("q");
        String header = Files.readAllLines(ledger).get(0).replaceFirst(" \\w+$", "");
        CRC32 crc = new CRC32();
        crc.update((header + "unit 2 800 1").getBytes(US_ASCII));
        Files.writeString(
                ledger,
                Files.readString(ledger).replaceFirst("unit 2 .*", "unit 2 800 1 %08x".formatted(crc.getValue())));
        Ran status = run("status @");

        assertThat(status.exit()).isEqualTo(3);
        assertThat(status.out()).contains("done:    100.0%").doesNotContain("total");
        assertThat(status.err()).contains("audit").doesNotContain("cooling");
        assertThat(run("8 --checkpoint @/q").err()).contains("--repair");
        assertThat(run("audit @ --sample all --json").out())
                .contains("\"badUnits\":[{\"unit\":2,", "\"saved\":\"800\"");
        Ran repair = run("audit @ --unit 2 --repair -q");

        assertThat(repair.out())
                .contains("weight 8: squares", "repaired unit 2 from 800")
                .doesNotContain("agree");
        assertThat(repair.err()).contains("changed " + ledger);
        assertThat(run("merge @ -q")).isEqualTo(Ran.printing("92\n"));
    }

    @Test
    void anIncompleteMergeIsSavedAndResumes() {
        countShards(2, 5);

        assertThat(run("merge @/2 @/5 -o @/all").exit()).isEqualTo(4);
        assertThat(run("12 --checkpoint @/all")).isEqualTo(Ran.printing("14200\n"));
        assertThat(run("merge @/all -q")).isEqualTo(Ran.printing("14200\n"));
    }

    @Test
    void aRunThatBeganUnderAnOlderPlanStaysWithIt() {
        run("12 --plan TILES/1 --shard 1/2 --checkpoint @/1");

        assertThat(run("12 --engine tiles --shard 2/2 --checkpoint @/2").err()).contains("tiles/1");
        assertThat(run("merge @ --json").out()).contains("\"plan\":\"tiles/1\"", "\"total\":\"14200\"");
        assertThat(run("12 --plan tiles/2 --checkpoint @/1").exit()).isEqualTo(2);
        assertThat(run("12 --plan tiles/3").err()).contains("backtrack/1, tiles/1, tiles/2");
    }

    @Test
    void anAuditSaysWhenItCheckedOnlySomeKeys() {
        run("21 --shard 1/150 --checkpoint @/1");

        assertThat(run("audit @ --sample 1 -q").out())
                .containsPattern("1 of them with the fast code; there plain code checked 1000 of \\d{5,} keys")
                .doesNotContain("all agree");
        assertThat(run("audit @ --sample 1 --json").out()).contains("\"unitsSpotChecked\":1", "\"keysChecked\":1000");
    }

    @Test
    void evenTheOnlyShardPrintsNoTotal() {
        assertThat(run("8 --shard 1/1 --checkpoint @/x").out()).isEmpty();
        assertThat(run("8 --shard 1/1 --checkpoint @/x --json -q"))
                .isEqualTo(Ran.printing("{\"schema\":1,\"n\":8,\"shard\":1,\"shards\":1}\n"));
    }

    @Test
    void damageIsAWarningThatQuietSilences() throws Exception {
        run("10 --checkpoint @/x");
        Files.writeString(
                folder.resolve("x"), Files.readString(folder.resolve("x")).replace("unit 3 ", "unit 4 "));

        assertThat(run("merge @/x -q")).isEqualTo(new Ran(4, "missing shards of 1: 1\n", ""));
        assertThat(run("10 --checkpoint @/x").err()).contains("warning", "is damaged");
    }

    @ParameterizedTest
    @CsvSource({
        "8 --shard 1/2,2,needs --checkpoint",
        "8 --no-checkpoint --checkpoint @/x,2,not both",
        "count --checkpoint @/x,2,give N",
        "4..8 --checkpoint @/x,2,range",
        "8 --verify --checkpoint @/x,2,--verify",
        "8 --unique --shard 1/2 --checkpoint @/x,2,merge",
        "8 --checkpoint @/x --shard 0/4,2,1 to 4",
        "8 --checkpoint @/x --shard 5/4,2,1 to 4",
        "8 --checkpoint @/x --shard 3,2,3/16",
        "8 --checkpoint @/x --shard 3-2/4,2,forwards",
        "8 --checkpoint @/x --shard 1/1000001,2,1 to 1000000",
        "8 --checkpoint @/x --time-limit 12,2,12h",
        "8 --checkpoint -q,2,--checkpoint",
        "'8 --checkpoint ',2,file's name",
        "8 --checkpoint @,3,folder",
        "8 --checkpoint @/absent/x,3,no such file",
        "merge,2,FILE",
        "merge @/absent,2,no such file",
        "status @,2,no count",
        "merge @ --shards 0,2,1 to 1000000",
        "audit @ --sample 0,2,--sample"
    })
    void whatCannotWorkIsRefusedInOneLineAndLeavesNothing(String line, int exit, String hint) {
        Ran ran = run(line);

        assertThat(ran.exit()).isEqualTo(exit);
        assertThat(ran.out()).isEmpty();
        assertThat(ran.err()).contains(hint).hasLineCount(1);
        assertThat(folder).isEmptyDirectory();
    }
}
