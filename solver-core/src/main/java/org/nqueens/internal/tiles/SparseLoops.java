package org.nqueens.internal.tiles;

/**
 * The {@link Loops} of {@link SparseJoin}. Those that make lists always store, and then advance by 0 or 1: a branch
 * would often be mispredicted.
 */
interface SparseLoops {
    /** Fills one field's table in {@link LineTables} from a block's planes, doubling it with each line. */
    void fillTable(long[] tables, int table, long[] planes, int block, int[] planeOfLine, int firstLine, int lines);

    /** Lists the runs of a {@link SparsePanel} whose diagonals some lane avoids, with those lanes; returns how many. */
    int findLiveRuns(long[] tables, int[] groups, int[] runs, long[] liveLanes, int[] liveRuns);

    /**
     * Of the listed {@link Quads}, keeps those in which some placement's long and medium anti-diagonals are avoided
     * by one of the run's lanes, with those lanes; returns how many. Short lines seldom decide, so they wait.
     */
    int findLiveQuads(
            long[] tables, char[] quads, long[] runLanes, long[] listed, int count, long[] liveLanes, long[] liveQuads);
}
