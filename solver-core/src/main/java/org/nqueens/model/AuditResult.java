package org.nqueens.model;

import java.nio.file.Path;
import java.util.List;

/** An audit that found no difference, or repaired all that it found. It is immutable. */
public interface AuditResult {
    /** Returns the board's size. */
    int n();

    /** Returns the versioned name of the plan. */
    String plan();

    /** Returns the number of units that the ledgers hold. */
    int unitsDone();

    /** Returns how many of them were counted again. */
    int unitsChecked();

    /** Returns the units that were asked for by number, in order. */
    default List<RecountedUnit> units() {
        return List.of();
    }

    /** Returns the records that were wrong and are replaced, in order. */
    default List<CountMismatchException.BadUnit> repaired() {
        return List.of();
    }

    /** Returns the copies of the repaired files as they were before. */
    default List<Path> keptFiles() {
        return List.of();
    }
}
