package org.nqueens.internal.ledger;

import java.math.BigInteger;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The runs that wrote a wrong value, whose other values cannot be trusted either. A merged file does not tell which of
 * its runs wrote a record, so there it may have been any that is listed above the record.
 */
final class Suspects {
    private final Map<Integer, BigInteger> rightValues;

    // For each wrong unit, the runs that are known to have written it, and those that may have.
    private final Map<Integer, Set<String>> known = new HashMap<>();
    private final Map<Integer, Set<String>> possible = new HashMap<>();
    private final Set<Origin> wrongPlaces = new HashSet<>();

    Suspects(Map<Integer, BigInteger> rightValues) {
        this.rightValues = rightValues;
    }

    /** Notes who wrote the wrong values of one file, and returns whether it has any. */
    boolean examine(Ledger file) {
        List<String> runs = file.runIds();
        int before = wrongPlaces.size();
        rightValues.forEach((unit, right) -> {
            for (Origin origin : file.originsOfOtherValues(unit, right)) {
                wrongPlaces.add(origin);
                String run = origin.run();
                (run != null ? known : possible)
                        .computeIfAbsent(unit, first -> new HashSet<>())
                        .addAll(run != null ? List.of(run) : runs.subList(0, origin.runsAbove()));
            }
        });
        return wrongPlaces.size() > before;
    }

    /** The units of one file that a suspect run may have written. All files must have been examined. */
    BitSet unitsIn(Ledger file) {
        Set<String> suspects = new HashSet<>();
        for (int unit : rightValues.keySet()) {
            suspects.addAll(known.getOrDefault(unit, possible.getOrDefault(unit, Set.of())));
        }
        long soundRunsAtTop =
                file.runIds().stream().takeWhile(run -> !suspects.contains(run)).count();
        BitSet units = new BitSet();
        file.done().stream().forEach(unit -> {
            Origin origin = file.originOf(unit);
            boolean isSuspect =
                    origin.run() != null ? suspects.contains(origin.run()) : origin.runsAbove() > soundRunsAtTop;
            units.set(unit, isSuspect || wrongPlaces.contains(origin));
        });
        return units;
    }
}
