package org.nqueens.internal.tiles.join;

import static org.nqueens.internal.tiles.join.Layout.GROUP;

import org.nqueens.internal.plan.Meter;
import org.nqueens.internal.tiles.lattice.Frame;
import org.nqueens.internal.tiles.lattice.Lattice;
import org.nqueens.internal.tiles.lattice.Placements;
import org.nqueens.internal.tiles.lattice.Placer;

/** Makes {@link Probes}. It serves one thread. */
final class ProbeLister {
    private static final int MIXING_STEP = 251;

    private final int mostProbes;
    private final Placer placer;
    private final Placements found = new Placements();
    private final int[] starts = new int[Layout.RUN_KEYS + 1];
    private final int[] rows = new int[Layout.RUN_KEYS];
    private final int[] groups = new int[Layout.RUN_KEYS];
    private long[] codes = new long[0];

    ProbeLister(Frame frame, int mostProbes) {
        this.mostProbes = mostProbes;
        this.placer = new Placer(frame, Probe.CODING);
    }

    /** Lists the probes from one key on, until there are enough. */
    Probes list(Lattice lattice, int firstKey, Meter meter) {
        found.count = 0;
        int segments = 0;
        int columns = 0;
        int key = firstKey;
        for (; key < lattice.keys() && found.count < mostProbes; key++) {
            int keyColumns = lattice.columnsOf(key);
            int wrapped = keyColumns >> Probe.COLUMNS;
            int keyRows = lattice.rowsOf(key) | wrapped * Tables.WRAPPED;
            if (segments == 0 || key % GROUP == 0 || keyRows != rows[segments - 1]) {
                rows[segments] = keyRows;
                groups[segments++] = key / GROUP;
            }
            placer.add(lattice, key, Probe.slotOf(key), found, meter);
            starts[segments] = found.count;
            columns |= keyColumns;
        }
        mix(segments);
        return new Probes(codes, starts, rows, groups, segments, columns, key);
    }

    /** Probes of one key would each wait for the counters of the one before, so this deals them out in their segment. */
    private void mix(int segments) {
        if (codes.length < found.count) {
            codes = new long[found.count + found.count / 8];
        }
        for (int segment = 0, at = 0; segment < segments; segment++) {
            int end = starts[segment + 1];
            for (int first = starts[segment]; at < end; first++) {
                for (int i = first; i < end; i += MIXING_STEP) {
                    codes[at++] = found.codes[i];
                }
            }
        }
    }
}
