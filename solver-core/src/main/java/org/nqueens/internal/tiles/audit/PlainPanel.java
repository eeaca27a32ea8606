package org.nqueens.internal.tiles.audit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.nqueens.internal.plan.Meter;
import org.nqueens.internal.plan.Plan;
import org.nqueens.model.Board;

/** Every placement on one lattice, for {@link PlainCounter}. Diagonals are those of the whole board. */
final class PlainPanel {
    /**
     * Sets of rows or of columns: bit i is line 2i + parity. Each set is flipped by {@code flip}, and its place in
     * the list times {@code stride} is its part of a key's number.
     */
    @SuppressWarnings("ArrayRecordComponent") // Axes are never compared.
    record Axis(int[] sets, int flip, int parity, int stride) {}

    private record Placement(long diagonals, long antis, int key) {}

    private final List<Placement> placements = new ArrayList<>();
    private final Board board;
    private final Axis rows;
    private final Axis columns;
    private final Meter meter;

    PlainPanel(Board board, Axis rows, Axis columns, Meter meter) {
        this.board = board;
        this.rows = rows;
        this.columns = columns;
        this.meter = meter;
        for (int r = 0; r < rows.sets.length; r++) {
            for (int c = 0; c < columns.sets.length; c++) {
                meter.poll();
                place(
                        rows.sets[r] ^ rows.flip,
                        columns.sets[c] ^ columns.flip,
                        0,
                        0,
                        r * rows.stride + c * columns.stride);
            }
        }
        placements.sort(Comparator.comparingLong(Placement::diagonals));
    }

    private void place(int freeRows, int freeColumns, long diagonals, long antis, int key) {
        if (freeRows == 0) {
            if (freeColumns == 0) {
                placements.add(new Placement(diagonals, antis, key));
                meter.pollAt(placements.size());
            }
            return;
        }
        int row = 2 * Integer.numberOfTrailingZeros(freeRows) + rows.parity;
        for (int todo = freeColumns; todo != 0; todo &= todo - 1) {
            int column = 2 * Integer.numberOfTrailingZeros(todo) + columns.parity;
            long diagonal = 1L << (Plan.MAX_N - 1 + row - column);
            long anti = 1L << (row + column);
            boolean isOpen = ((board.openSquares(row) >>> column) & 1) == 1;
            if (isOpen && (diagonals & diagonal) == 0 && (antis & anti) == 0) {
                int columnsLeft = freeColumns ^ Integer.lowestOneBit(todo);
                place(freeRows & (freeRows - 1), columnsLeft, diagonals | diagonal, antis | anti, key);
            }
        }
    }

    /** Adds one to the tally of its key for each pair of placements that shares no diagonal. */
    void join(PlainPanel other, long[] tally) {
        int words = (other.placements.size() + Long.SIZE - 1) / Long.SIZE;
        // For each line, one bit for each of the other panel's placements that has a queen on it.
        long[][] onDiagonal = new long[words][Long.SIZE];
        long[][] onAnti = new long[words][Long.SIZE];
        long[] used = new long[words];
        int[] keys = other.placements.stream().mapToInt(Placement::key).toArray();
        for (int lane = 0; lane < keys.length; lane++) {
            Placement placement = other.placements.get(lane);
            mark(onDiagonal[lane / Long.SIZE], placement.diagonals, 1L << lane);
            mark(onAnti[lane / Long.SIZE], placement.antis, 1L << lane);
            used[lane / Long.SIZE] |= 1L << lane;
        }
        for (int from = 0, to = 0; from < placements.size(); from = to) {
            meter.poll();
            long diagonals = placements.get(from).diagonals;
            while (to < placements.size() && placements.get(to).diagonals == diagonals) {
                to++;
            }
            Placement[] alike = placements.subList(from, to).toArray(Placement[]::new);
            for (int word = 0; word < words; word++) {
                long free = used[word] & ~onAny(onDiagonal[word], diagonals);
                for (int i = 0; free != 0 && i < alike.length; i++) {
                    for (long hits = free & ~onAny(onAnti[word], alike[i].antis); hits != 0; hits &= hits - 1) {
                        tally[alike[i].key + keys[word * Long.SIZE + Long.numberOfTrailingZeros(hits)]]++;
                    }
                }
            }
        }
    }

    private static void mark(long[] onLine, long lines, long lane) {
        for (long todo = lines; todo != 0; todo &= todo - 1) {
            onLine[Long.numberOfTrailingZeros(todo)] |= lane;
        }
    }

    private static long onAny(long[] onLine, long lines) {
        long lanes = 0;
        for (long todo = lines; todo != 0; todo &= todo - 1) {
            lanes |= onLine[Long.numberOfTrailingZeros(todo)];
        }
        return lanes;
    }
}
