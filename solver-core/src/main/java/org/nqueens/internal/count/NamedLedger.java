package org.nqueens.internal.count;

import java.nio.file.Path;
import java.util.Optional;
import org.nqueens.model.Autosave;
import org.nqueens.model.Board;
import org.nqueens.model.Engine;

/** A checkpoint that the caller has named. It is opened at the start, and its failure is the count's. */
record NamedLedger(Path path) implements Autosave {
    @Override
    public Optional<Path> ledgerFor(Board board, Engine engine) {
        return Optional.of(path);
    }

    @Override
    public void opened(Path ledger, boolean resumes) {}

    @Override
    public void failed(RuntimeException cause) {
        throw cause;
    }
}
