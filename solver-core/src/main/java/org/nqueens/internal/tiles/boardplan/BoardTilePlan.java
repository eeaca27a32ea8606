package org.nqueens.internal.tiles.boardplan;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.nqueens.internal.tiles.TilePlan;
import org.nqueens.internal.tiles.keys.Job;
import org.nqueens.internal.tiles.keys.Piece;
import org.nqueens.internal.tiles.keys.SetList;
import org.nqueens.internal.tiles.plan2.BandPlan;
import org.nqueens.model.Board;

/**
 * Tiles on any board, without symmetry or shapes. For each size, the four kinds of set that the board allows are cut
 * into lists, and each choice of four lists is a unit. The even rows change fastest, as they are in no tree.
 */
public final class BoardTilePlan extends TilePlan {
    public static final String NAME = "board-tiles/1";

    private static final int MOST_UNITS = 8_000_000;

    /** The even rows, the odd rows, the even columns and the odd columns. */
    private static final int LISTS = 4;

    /** The sets of one size, and into how many lists each kind is cut. */
    private record Size(int queens, List<int[]> sets, int evenRowSets, int otherSets) {
        int lists(int which) {
            int most = which == 0 ? evenRowSets : otherSets;
            return (sets.get(which).length + most - 1) / most;
        }

        long units() {
            return (long) lists(0) * lists(1) * lists(2) * lists(3);
        }

        /** Where a unit's list of one kind starts among those sets, or with {@code end} 1, where it ends. */
        int cut(int unit, int which, int end) {
            int list = unit;
            for (int faster = 0; faster < which; faster++) {
                list /= lists(faster);
            }
            return sets.get(which).length * (list % lists(which) + end) / lists(which);
        }

        long keys(int unit) {
            long keys = 1;
            for (int which = 0; which < LISTS; which++) {
                keys *= cut(unit, which, 1) - cut(unit, which, 0);
            }
            return keys;
        }
    }

    private List<Size> sizes;

    /** The first unit of each size, and the number of units. */
    private final int[] firstUnits;

    public BoardTilePlan(Board board) {
        super(board);
        int evenRowSets = n() <= 22 ? 8 : 32;
        int otherSets = n() <= 22 ? 128 : 256;
        do {
            sizes = sizes(board, evenRowSets, otherSets);
            otherSets += otherSets / 4;
        } while (sizes.stream().mapToLong(Size::units).sum() > MOST_UNITS);
        firstUnits = new int[sizes.size() + 1];
        for (int i = 0; i < sizes.size(); i++) {
            firstUnits[i + 1] = firstUnits[i] + (int) sizes.get(i).units();
        }
    }

    /** Those with any key, nearest to a quarter of the board first. */
    private static List<Size> sizes(Board board, int evenRowSets, int otherSets) {
        int n = board.size();
        Board flipped = board.transposed();
        List<Size> sizes = new ArrayList<>();
        for (int queens = 0; queens <= n / 2; queens++) {
            if (BandPlan.canHoldQueens(n, queens)) {
                List<int[]> sets = List.of(
                        sets(board, 0, queens),
                        sets(board, 1, queens),
                        sets(flipped, 0, queens),
                        sets(flipped, 1, queens));
                sizes.add(new Size(queens, sets, evenRowSets, otherSets));
            }
        }
        sizes.removeIf(size -> size.units() == 0);
        sizes.sort(Comparator.comparingInt(size -> Math.abs(n - 4 * size.queens)));
        return sizes;
    }

    /** The sets of rows that black may take, in order: each has an open black square, and each other an open white one. */
    private static int[] sets(Board board, int parity, int queens) {
        int blackSquares = parity == 0 ? 0xAAAAAAAA : 0x55555555;
        int lines = (board.size() + 1 - parity) / 2;
        int mayTake = 0;
        int mustTake = 0;
        for (int line = 0; line < lines; line++) {
            int open = board.openSquares(2 * line + parity);
            mayTake |= (open & blackSquares) == 0 ? 0 : 1 << line;
            mustTake |= (open & ~blackSquares) == 0 ? 1 << line : 0;
        }
        IntStream.Builder sets = IntStream.builder();
        for (int set = 0; set < 1 << lines; set++) {
            if (Integer.bitCount(set) == queens && (set & ~mayTake) == 0 && (mustTake & ~set) == 0) {
                sets.add(set);
            }
        }
        return sets.build().toArray();
    }

    /** How many keys the units have in all. */
    public double keys() {
        return sizes.stream()
                .mapToDouble(size ->
                        size.sets.stream().mapToDouble(sets -> sets.length).reduce(1, (a, b) -> a * b))
                .sum();
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public int units() {
        return firstUnits[sizes.size()];
    }

    /** Lopsided keys take longer. */
    @Override
    public long cost(int unit) {
        int number = stretchOf(firstUnits, unit);
        Size size = sizes.get(number);
        return size.keys(unit - firstUnits[number]) * (4 + Math.abs(n() - 4 * size.queens));
    }

    @Override
    public List<Job> jobs(int unit) {
        int number = stretchOf(firstUnits, unit);
        Size size = sizes.get(number);
        SetList[] lists = new SetList[LISTS];
        for (int which = 0, within = unit - firstUnits[number]; which < LISTS; which++) {
            lists[which] = SetList.of(
                    (n() + 1 - which % 2) / 2,
                    Arrays.copyOfRange(size.sets.get(which), size.cut(within, which, 0), size.cut(within, which, 1)));
        }
        Piece piece = Piece.of(List.of(lists), (rows, columns) -> 1, false, board());
        return List.of(new Job(piece, 1, size.lists(0), false));
    }

    @Override
    public int auditSample() {
        return n() <= 22 ? super.auditSample() : 2;
    }
}
