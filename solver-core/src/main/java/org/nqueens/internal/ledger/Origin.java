package org.nqueens.internal.ledger;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Where a unit's record stands.
 *
 * @param run the id of the run that wrote it, unless a merge has hidden that
 */
record Origin(Path file, @Nullable String run) {
    boolean isOtherRunThan(Origin other) {
        return run != null && other.run != null && !run.equals(other.run);
    }
}
