package org.nqueens.internal.ledger;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Where a unit's record stands.
 *
 * @param run the id of the run that wrote it, unless a merge has hidden that
 * @param runsAbove how many different runs were read before it. One of those wrote it.
 */
record Origin(Path file, @Nullable String run, int runsAbove) {
    boolean isOtherRunThan(Origin other) {
        return run != null && other.run != null && !run.equals(other.run);
    }
}
