package org.nqueens.internal.tiles.join;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.nqueens.internal.plan.Meter;
import org.nqueens.internal.tiles.lattice.Lattice;
import org.nqueens.internal.tiles.lattice.Placements;

/** Gathers the placements of as many of a lattice's first keys as fit, in steps of a few keys. Thread-safe. */
final class Draft {
    /** A step makes at most about so many placements, in under a millisecond. */
    private static final int STEP_PLACEMENTS = 1 << 15;

    private final Lattice lattice;
    private final Steps steps;
    private final int mostPlacements;
    private int keysUnderWay;

    /** The most placements that a key is expected to have. */
    private int largest;

    // These are whole, and are read, once all steps have ended. The keys come in any order.
    final Placements found;
    char[] keys;
    int keyCount;

    /** It takes over the arrays of a spent draft, if there is one. */
    Draft(Lattice lattice, int side, Steps steps, int mostPlacements, @Nullable Draft spent) {
        this.lattice = lattice;
        this.steps = steps;
        this.mostPlacements = mostPlacements;
        this.largest = 1 + (int) lattice.placementsPerKey(side);
        this.found = spent == null ? new Placements(mostPlacements) : spent.found;
        this.keys = spent == null ? new char[0] : spent.keys;
        found.count = 0;
    }

    void placeNextKeys(Steps.Tools tools, Meter meter) {
        int first;
        int[] ends;
        synchronized (this) {
            first = keyCount;
            ends = new int[keysToTake()];
            keyCount += ends.length;
            keysUnderWay += ends.length;
        }
        if (ends.length > 0) {
            steps.add(this::placeNextKeys);
            Placements placed = tools.placed();
            placed.count = 0;
            for (int i = 0; i < ends.length; i++) {
                tools.placer().add(lattice, first + i, 0, placed, meter);
                ends[i] = placed.count;
            }
            append(first, ends, placed);
            // Room that these keys turned out not to need may let another step start.
            steps.add(this::placeNextKeys);
        }
    }

    /** A small part of the room, as a step's keys may be larger than expected. */
    static int placementsPerStep(int mostPlacements) {
        return Math.min(STEP_PLACEMENTS, mostPlacements / 64);
    }

    /** The first key always fits. */
    private int keysToTake() {
        int fitting = Math.max(keyCount == 0 ? 1 : 0, (mostPlacements - found.count) / largest - keysUnderWay);
        int wanted = 1 + placementsPerStep(mostPlacements) / largest;
        return Math.min(lattice.keys() - keyCount, Math.min(fitting, wanted));
    }

    private synchronized void append(int firstKey, int[] ends, Placements placed) {
        found.makeRoom(placed.count);
        if (keys.length < found.codes.length) {
            keys = Arrays.copyOf(keys, found.codes.length);
        }
        System.arraycopy(placed.codes, 0, found.codes, found.count, placed.count);
        for (int i = 0, start = 0; i < ends.length; start = ends[i++]) {
            Arrays.fill(keys, found.count + start, found.count + ends[i], (char) (firstKey + i));
            largest = Math.max(largest, ends[i] - start);
        }
        found.count += placed.count;
        keysUnderWay -= ends.length;
    }
}
