package org.nqueens.internal.tiles;

import java.util.Arrays;
import org.nqueens.internal.plan.Meter;

/**
 * A panel sorted by diagonals, for {@link SparseJoin}. Four placements with equal diagonals form a quad, up to
 * eight such quads a run, and runs that agree on the longest third of the diagonals a group.
 */
final class SparsePanel implements Panel {
    static final int QUAD = 4;
    static final int MAX_RUN_QUADS = 8;

    // A quad's record has a number for each placement at each of these offsets: three table rows and its key.
    static final int LONG = 0;
    static final int MEDIUM = QUAD;
    static final int SHORT = 2 * QUAD;
    static final int KEY = 3 * QUAD;
    static final int RECORD = 4 * QUAD;

    final char[] quads;

    /** Three numbers for each run: the table rows of its short and medium diagonals, and its first quad's offset. */
    final int[] runs;

    /** Two numbers for each group: the table row of its long diagonals, and its first run's offset. */
    final int[] groups;

    final char[] laneKeys;
    final Slices slices;

    SparsePanel(Placements found, LineTables.Layout layout, Meter meter) {
        // Sorting a run by its long anti-diagonals as well makes hits cluster in few quads and words.
        found.sortBy(layout.firstLine(LineTables.LONG), layout.lines(LineTables.LONG), meter);
        for (int field = 0; field < LineTables.FIELDS; field++) {
            found.sortBy(Integer.SIZE + layout.firstLine(field), layout.lines(field), meter);
        }
        Ints runList = new Ints();
        Ints groupList = new Ints();
        int end = 0;
        for (int start = 0, group = -1; start < found.count; ) {
            int set = found.diagonals(start);
            if (group != layout.row(set, LineTables.LONG)) {
                group = layout.row(set, LineTables.LONG);
                groupList.add(group).add(runList.size());
            }
            runList.add(layout.row(set, LineTables.SHORT))
                    .add(layout.row(set, LineTables.MEDIUM))
                    .add(end);
            int length = runLength(found, start);
            end += (length + QUAD - 1) / QUAD * RECORD;
            start += length;
        }
        groups = groupList.add(0).add(runList.size()).toArray();
        runs = runList.add(0).add(0).add(end).toArray();
        meter.poll();
        quads = quads(found, layout, end);
        meter.poll();
        laneKeys = Arrays.copyOf(found.keys, found.count);
        int block = layout.words() * Long.SIZE;
        long[] lanes = Arrays.copyOf(found.lines, (found.count + block - 1) / block * block);
        Arrays.fill(lanes, found.count, lanes.length, Slices.UNUSED);
        slices = new Slices(lanes, layout.words());
    }

    private static int runLength(Placements found, int start) {
        int limit = Math.min(found.count, start + MAX_RUN_QUADS * QUAD);
        int end = start + 1;
        while (end < limit && found.diagonals(end) == found.diagonals(start)) {
            end++;
        }
        return end - start;
    }

    /** Padding keeps row 0, which no lane avoids. */
    private static char[] quads(Placements found, LineTables.Layout layout, int length) {
        char[] quads = new char[length];
        for (int start = 0, record = 0; start < found.count; ) {
            int run = runLength(found, start);
            for (int i = 0; i < run; i++) {
                int at = record + i / QUAD * RECORD + i % QUAD;
                int antis = (int) found.lines[start + i];
                quads[at + LONG] = (char) layout.row(antis, LineTables.LONG);
                quads[at + MEDIUM] = (char) layout.row(antis, LineTables.MEDIUM);
                quads[at + SHORT] = (char) layout.row(antis, LineTables.SHORT);
                quads[at + KEY] = found.keys[start + i];
            }
            record += (run + QUAD - 1) / QUAD * RECORD;
            start += run;
        }
        return quads;
    }

    int runCount() {
        return runs.length / 3 - 1;
    }

    @Override
    public int placements() {
        return laneKeys.length;
    }

    @Override
    public long bytes() {
        return 2L * (quads.length + laneKeys.length) + 4L * (runs.length + groups.length) + slices.bytes();
    }
}
