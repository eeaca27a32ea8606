package org.nqueens;

import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.nqueens.model.CountMismatchException;
import org.nqueens.model.Engine;
import org.nqueens.model.KernelKind;
import org.nqueens.model.LedgerStatus;

class LedgersTest {
    private final List<String> warnings = new ArrayList<>();

    @TempDir
    Path folder;

    private Path shard(Engine engine, int n, int shard, int shards) {
        Path file = folder.resolve(n + "-" + shard + "-of-" + shards);
        NQueens.size(n)
                .engine(engine)
                .kernel(KernelKind.SCALAR)
                .checkpoint(file)
                .countShard(shard, shards);
        return file;
    }

    private Path shard(int shard, int shards) {
        return shard(Engine.BACKTRACK, 12, shard, shards);
    }

    private Ledgers of(Path... paths) {
        return Ledgers.of(List.of(paths)).onWarning(warnings::add);
    }

    @ParameterizedTest
    @EnumSource(names = {"BACKTRACK", "TILES"})
    void overlappingShardsOfDifferentCountsAddUpOnce(Engine engine) throws Exception {
        Path first = shard(engine, 15, 1, 3);
        shard(engine, 15, 2, 3);
        shard(engine, 15, 5, 7);
        Files.writeString(folder.resolve("slurm-1.out"), "N = 12: see nqueens-ledger 1 n=12\n");
        Files.write(folder.resolve("core"), new byte[] {127, 'E', 'L', 'F', 0, -1});
        Files.copy(first, Files.createDirectory(folder.resolve("backup")).resolve("copy"));
        LedgerStatus partly = of(folder).status();

        assertThat(partly.total()).isEmpty();
        assertThat(partly.shards()).isEqualTo(3);
        assertThat(partly.missingShards()).containsExactly(3);

        of(folder).shards(20).status().missingShards().forEach(missing -> shard(engine, 15, missing, 20));
        LedgerStatus whole = of(first, folder).unique(true).status();

        assertThat(whole.total()).contains(KnownCounts.total(15));
        assertThat(whole.unique()).contains(KnownCounts.of("unique", 15));
        assertThat(whole.matchesPublished()).isTrue();
        assertThat(whole.missingShards()).isEmpty();
        assertThat(whole.kernels()).containsExactly("scalar");
        assertThat(whole.spent()).isEqualTo(of(folder).status().spent());
        assertThat(of(folder).audit(1_000_000, 1).unitsChecked()).isEqualTo(whole.units());
        assertThat(warnings).isEmpty();
    }

    @Test
    void aMergedLedgerKeepsWhatItHadAndResumes() throws Exception {
        Path merged = shard(1, 4);
        Ledgers others = of(shard(2, 4), shard(3, 4));
        LedgerStatus status = others.mergeInto(merged);
        byte[] once = Files.readAllBytes(merged);

        assertThat(status.missingShards()).containsExactly(4);
        assertThat(others.mergeInto(merged))
                .isEqualTo(status)
                .usingRecursiveComparison()
                .ignoringFields("files")
                .isEqualTo(of(merged).status());
        assertThat(merged).hasBinaryContent(once);
        assertThat(NQueens.size(12).checkpoint(merged).count().unitTimes().count())
                .isEqualTo(status.units() - status.unitsDone());
    }

    @Test
    void mergingNeverWritesOverAnotherFile() throws Exception {
        Ledgers ledgers = of(shard(1, 2));
        for (Path other : List.of(shard(Engine.BACKTRACK, 8, 1, 2), Files.writeString(folder.resolve("notes"), "hi"))) {
            byte[] before = Files.readAllBytes(other);

            assertThatIllegalArgumentException().isThrownBy(() -> ledgers.mergeInto(other));
            assertThat(other).hasBinaryContent(before);
        }
    }

    @Test
    void twoValuesForAUnitNameBothFilesAndAnAuditFindsTheWrongOne() throws Exception {
        Path right = shard(1, 2);
        Path wrong = Files.copy(right, folder.resolve("wrong"));
        LedgerText.forge(wrong, LedgerText.adding8To(1));

        assertThatThrownBy(of(right, wrong)::status)
                .isInstanceOfSatisfying(CountMismatchException.class, e -> assertIsUnitOne(e, right, 8))
                .hasMessageContainingAll("unit 1 ", right.toString(), wrong.toString());
        assertThat(of(right).audit(5, 1).unitsChecked()).isEqualTo(5);
        assertThatThrownBy(() -> of(wrong).audit(1000, 1))
                .isInstanceOfSatisfying(CountMismatchException.class, e -> assertIsUnitOne(e, wrong, -8))
                .hasMessageContainingAll("differs in 1 of", "unit 1 ", wrong.toString());
    }

    private static void assertIsUnitOne(CountMismatchException mismatch, Path file, int otherLessSaved) {
        assertThat(mismatch.badUnits()).singleElement().satisfies(bad -> {
            assertThat(bad.number()).isOne();
            assertThat(bad.file()).isEqualTo(file.toString());
            assertThat(bad.other().subtract(bad.saved())).isEqualTo(otherLessSaved);
        });
    }

    @Test
    void readingCanBeCancelled() {
        assertThatThrownBy(of(shard(1, 2)).cancelWhen(() -> true)::status).isInstanceOf(CancellationException.class);
    }

    @Test
    void aWrongTotalNeverComesOut() throws Exception {
        Path ledger = shard(1, 1);
        LedgerText.forge(ledger, LedgerText.adding8To(1));

        assertThatThrownBy(of(ledger)::status).isInstanceOf(CountMismatchException.class);
        assertThatThrownBy(() -> of(ledger).audit(1, 1)).isInstanceOf(CountMismatchException.class);
        assertThatThrownBy(NQueens.size(12).checkpoint(ledger)::count).isInstanceOf(CountMismatchException.class);
    }

    @Test
    void recordsOfAnotherCountAreNeverAddedEvenWithoutTheirHeader() throws Exception {
        Path ledger = shard(1, 2);
        Path other = shard(Engine.BACKTRACK, 13, 2, 2);
        int done = of(ledger).status().unitsDone();
        assertThatIllegalArgumentException()
                .isThrownBy(of(folder)::status)
                .withMessageContainingAll("N = 12", "N = 13");

        Files.write(ledger, LedgerText.units(other), APPEND);

        assertThat(of(ledger).status().unitsDone()).isEqualTo(done);
        assertThat(warnings).hasSize(11).last().asString().contains("more damaged lines");
    }

    @Test
    void valuesPastSixtyFourBitsSurviveAMerge() throws Exception {
        String huge = BigInteger.TEN.pow(25).toString();
        Path ledger = shard(1, 2);
        LedgerText.forge(ledger, line -> line.replaceFirst("^unit 1 \\d+", "unit 1 " + huge));

        of(ledger, ledger).mergeInto(folder.resolve("merged"));

        assertThat(folder.resolve("merged")).content().contains("unit 1 " + huge + " ");
    }

    @Test
    void aDamagedHeaderInAFolderIsAWarningAndNoLedgerAtAllIsRefused() throws Exception {
        assertThatIllegalArgumentException().isThrownBy(of(folder)::status).withMessageContaining("no count");
        assertThatIllegalArgumentException().isThrownBy(of(folder.resolve("absent"))::status);
        shard(1, 2);
        Path second = shard(2, 2);
        String text = Files.readString(second);
        for (String damaged : List.of(text.replace("n=12", "n=13"), text.replace("r 1", "r 3"), text.substring(1))) {
            Files.writeString(second, damaged);

            assertThat(of(folder).status().missingShards()).containsExactly(2);
            assertThat(warnings.remove(0)).contains(second + " has a damaged header");

            Files.writeString(second, text.lines().findFirst().orElseThrow() + "\n" + damaged);

            assertThat(of(folder).status().total()).isPresent();
            assertThat(warnings.remove(0)).contains("line 2 is damaged");
        }
    }
}
