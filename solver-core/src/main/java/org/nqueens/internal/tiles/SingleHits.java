package org.nqueens.internal.tiles;

import static org.nqueens.internal.tiles.SparsePanel.KEY;
import static org.nqueens.internal.tiles.SparsePanel.LONG;
import static org.nqueens.internal.tiles.SparsePanel.MEDIUM;
import static org.nqueens.internal.tiles.SparsePanel.QUAD;
import static org.nqueens.internal.tiles.SparsePanel.SHORT;

/** Visits each hit, for joins in which they are rare. It probes a quad only in the words where it may hit. */
final class SingleHits implements Hits {
    private final int words;
    private final Tally tally;
    private final int[] inWord = new int[Quads.CAPACITY];
    private final long[] hits = new long[Quads.CAPACITY * QUAD];
    private final int[] hitCells = new int[hits.length];
    private final int[][] laneCells;
    private int[] probingCells = new int[0];
    private int[] slicedCells = new int[0];
    private char[] laneKeys = new char[0];

    SingleHits(int words, Tally tally) {
        this.words = words;
        this.tally = tally;
        this.laneCells = new int[words][Long.SIZE];
    }

    @Override
    public void start(Method method, Colour colour, char[] keysOfLanes) {
        probingCells = colour.first().cells();
        slicedCells = colour.second().cells();
        laneKeys = keysOfLanes;
    }

    @Override
    public void startBlock(int firstLane) {
        for (int word = 0, first = firstLane; word < words; word++, first += Long.SIZE) {
            int[] cells = laneCells[word];
            int used = Math.min(Long.SIZE, laneKeys.length - first);
            for (int lane = 0; lane < used; lane++) {
                cells[lane] = slicedCells[laneKeys[first + lane]];
            }
        }
    }

    @Override
    public void add(long[] tables, char[] records, Quads quads) {
        for (int word = 0; word < words; word++) {
            int count = findQuadsInWord(quads, word);
            tally.addLanes(hits, hitCells, probe(tables, records, quads, word, count), laneCells[word]);
        }
    }

    private int findQuadsInWord(Quads quads, int word) {
        long[] lanes = quads.lanes;
        int kept = 0;
        for (int i = 0, at = word; i < quads.count; i++, at += words) {
            inWord[kept] = i;
            kept += (int) ((lanes[at] | -lanes[at]) >>> 63);
        }
        return kept;
    }

    private int probe(long[] tables, char[] records, Quads quads, int word, int count) {
        int kept = 0;
        for (int i = 0; i < count; i++) {
            long entry = quads.entries[inWord[i]];
            long candidates = quads.lanes[(int) (entry >>> Integer.SIZE) + word];
            int quad = (int) entry;
            kept = probe(tables, records, quad, word, candidates, kept);
            kept = probe(tables, records, quad + 1, word, candidates, kept);
            kept = probe(tables, records, quad + 2, word, candidates, kept);
            kept = probe(tables, records, quad + 3, word, candidates, kept);
        }
        return kept;
    }

    private int probe(long[] tables, char[] records, int at, int word, long candidates, int kept) {
        long hit = candidates
                & tables[records[at + LONG] + word]
                & tables[records[at + MEDIUM] + word]
                & tables[records[at + SHORT] + word];
        hits[kept] = hit;
        hitCells[kept] = probingCells[records[at + KEY]];
        return kept + (int) ((hit | -hit) >>> 63);
    }
}
