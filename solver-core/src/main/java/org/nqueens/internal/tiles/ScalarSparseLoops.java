package org.nqueens.internal.tiles;

/** The sparse loops in plain Java. */
final class ScalarSparseLoops implements SparseLoops {
    @Override
    public void fillTable(
            long[] tables, int table, long[] planes, int block, int[] planeOfLine, int firstLine, int lines) {
        tables[table] = planes[block + Diagonals.NONE];
        for (int line = 0; line < lines; line++) {
            long plane = planes[block + planeOfLine[firstLine + line]];
            int half = 1 << line;
            for (int i = table; i != table + half; i++) {
                tables[i + half] = tables[i] & plane;
            }
        }
    }

    @Override
    public int findLiveRuns(long[] tables, int[] groups, int[] runs, long[] liveLanes, int[] liveRuns) {
        int live = 0;
        for (int group = 0; group < groups.length - 2; group += 2) {
            long groupLanes = tables[groups[group]];
            if (groupLanes == 0) {
                continue;
            }
            for (int run = groups[group + 1], end = groups[group + 3]; run < end; run += 3) {
                long runLanes = groupLanes & tables[runs[run]] & tables[runs[run + 1]];
                liveLanes[live] = runLanes;
                liveRuns[live] = run;
                live += (int) ((runLanes | -runLanes) >>> 63);
            }
        }
        return live;
    }

    @Override
    public int findLiveQuads(
            long[] tables,
            char[] quads,
            long[] runLanes,
            long[] listed,
            int count,
            long[] liveLanes,
            long[] liveQuads) {
        int live = 0;
        for (int i = 0; i < count; i++) {
            int quad = (int) listed[i];
            long any = 0;
            for (int j = 0; j < SparsePanel.QUAD; j++) {
                any |= tables[quads[quad + j + SparsePanel.LONG]] & tables[quads[quad + j + SparsePanel.MEDIUM]];
            }
            any &= runLanes[(int) (listed[i] >>> Integer.SIZE)];
            liveLanes[live] = any;
            liveQuads[live] = (long) live << Integer.SIZE | quad;
            live += (int) ((any | -any) >>> 63);
        }
        return live;
    }
}
