package org.nqueens.internal.tiles;

import java.util.Arrays;
import org.nqueens.internal.plan.Meter;

/**
 * Joins panels in which many pairs are disjoint. It tests every pair, a block of lanes at a time, and counts the
 * hits in bulk: where one pair in a few hundred hits, that is cheaper than visiting the hits.
 */
final class DenseJoin {
    /** Short calls keep the counters in the cache, and get compiled as whole methods and not from inside a loop. */
    private static final int SEGMENTS_PER_CALL = 32;

    private final DenseLoops loops;
    private final int words;
    private final Diagonals diagonals;
    private final Tally tally;
    private final long[] counters;
    private final int[] byteCells;
    private long[] table = new long[0];
    private long[] sums = new long[0];
    private int[] rowCells = new int[0];

    DenseJoin(Loops loops, Diagonals diagonals, Tally tally) {
        this.loops = loops.dense();
        this.words = loops.words();
        this.diagonals = diagonals;
        this.tally = tally;
        this.counters = new long[SEGMENTS_PER_CALL * DenseLoops.COUNTER_BITS * words];
        this.byteCells = new int[words * Long.BYTES];
    }

    void join(Colour colour, DensePanel probing, DensePanel sliced, double share, Meter meter) {
        prepare(probing, colour.first().cells());
        int[] planeOfLine = diagonals.planes(colour);
        for (int band = 0, word = 0; band < sliced.bandEnds.length; band++) {
            for (; word < sliced.bandEnds[band]; word += words) {
                loops.loadLines(table, sliced.slices.planes, word * Long.SIZE, planeOfLine);
                countBlock(probing);
                meter.poll();
            }
            tallyBand(
                    probing.rowKeys.length,
                    sliced.byteKeys,
                    band,
                    colour.second().cells());
        }
        meter.worked(share);
    }

    private void prepare(DensePanel probing, int[] cellOfKey) {
        int tableLength = (SetProgram.FIRST_STEP + probing.steps.length / 2) * words;
        if (table.length < tableLength) {
            table = new long[2 * tableLength];
        }
        int rows = probing.rowKeys.length;
        if (rowCells.length < rows) {
            rowCells = new int[2 * rows];
            sums = new long[rowCells.length * 2 * words];
        }
        for (int row = 0; row < rows; row++) {
            rowCells[row] = cellOfKey[probing.rowKeys[row]];
        }
    }

    private void countBlock(DensePanel probing) {
        loops.runSteps(table, probing.steps);
        for (int from = 0; from < probing.segmentCount(); from += SEGMENTS_PER_CALL) {
            int to = Math.min(probing.segmentCount(), from + SEGMENTS_PER_CALL);
            loops.countHits(table, probing.probes, probing.segments, from, to, counters);
            loops.sumCounters(counters, probing.segments, from, to, sums);
        }
    }

    private void tallyBand(int rows, int[] byteKeys, int band, int[] cellOfKey) {
        for (int i = 0; i < byteCells.length; i++) {
            byteCells[i] = cellOfKey[byteKeys[band * byteCells.length + i]];
        }
        for (int i = 0; i < 2 * words; i++) {
            tally.addCounts(sums, i, 2 * words, rowCells, rows, byteCells, i % words * Long.BYTES + i / words);
        }
        Arrays.fill(sums, 0, rows * 2 * words, 0);
    }
}
