package org.nqueens.internal.ledger;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.nqueens.model.Board;

class LedgerLockTest {
    @Test
    void aFileSystemWithoutLocksGetsAWarningAndItsLedger(@TempDir Path folder) {
        List<String> warnings = new ArrayList<>();
        LedgerLock.Locker none = channel -> {
            throw new IOException("No locks available");
        };

        try (LedgerFile file = LedgerFile.open(folder.resolve("ledger"), none, warnings::add)) {
            file.begin(new Header(Board.empty(8), "backtrack/1", 10));
        }

        assertThat(warnings).singleElement().asString().contains("No locks available");
        assertThat(folder.resolve("ledger")).content().startsWith("nqueens-ledger 1 n=8 ");
    }
}
