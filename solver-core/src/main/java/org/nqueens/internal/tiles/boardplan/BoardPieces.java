package org.nqueens.internal.tiles.boardplan;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.nqueens.internal.tiles.TilePlan;
import org.nqueens.internal.tiles.keys.SetList;
import org.nqueens.internal.tiles.plan2.BandPlan;
import org.nqueens.model.Board;

/**
 * Cuts a board's keys into numbered pieces, without symmetry. For each size, the four kinds of set that the board allows are
 * cut into lists, and each choice of four lists is a piece. The even rows change fastest. Immutable.
 */
final class BoardPieces {
    /** The even rows, the odd rows, the even columns and the odd columns. */
    private static final int LISTS = 4;

    /** The sets of one size, and into how many lists each kind is cut. */
    private record Size(int queens, List<int[]> sets, int evenRowSets, int otherSets) {
        int lists(int which) {
            int most = which == 0 ? evenRowSets : otherSets;
            return (sets.get(which).length + most - 1) / most;
        }

        long pieces() {
            return (long) lists(0) * lists(1) * lists(2) * lists(3);
        }

        /** Where a piece's list of one kind starts among those sets, or with {@code end} 1, where it ends. */
        int cut(int piece, int which, int end) {
            int list = piece;
            for (int faster = 0; faster < which; faster++) {
                list /= lists(faster);
            }
            return sets.get(which).length * (list % lists(which) + end) / lists(which);
        }

        long keys(int piece) {
            long keys = 1;
            for (int which = 0; which < LISTS; which++) {
                keys *= cut(piece, which, 1) - cut(piece, which, 0);
            }
            return keys;
        }
    }

    private final int n;
    private final List<Size> sizes;

    /** The first piece of each size, and the number of pieces. */
    private final int[] firsts;

    /**
     * Takes lists of about the lengths that are named. The other sets get longer ones if there would be too many pieces.
     *
     * @param order puts sets of so many lines in the order in which they are cut
     */
    BoardPieces(Board board, int evenRowSets, int otherSets, int mostPieces, BiFunction<int[], Integer, int[]> order) {
        this.n = board.size();
        List<Size> cut = sizes(board, evenRowSets, otherSets, order);
        for (int longer = otherSets; cut.stream().mapToLong(Size::pieces).sum() > mostPieces; ) {
            int length = longer += longer / 4;
            cut = cut.stream()
                    .map(size -> new Size(size.queens, size.sets, evenRowSets, length))
                    .toList();
        }
        sizes = cut;
        firsts = new int[sizes.size() + 1];
        for (int i = 0; i < sizes.size(); i++) {
            firsts[i + 1] = firsts[i] + (int) sizes.get(i).pieces();
        }
    }

    /** Those with any key, nearest to a quarter of the board first. */
    private static List<Size> sizes(
            Board board, int evenRowSets, int otherSets, BiFunction<int[], Integer, int[]> order) {
        int n = board.size();
        Board flipped = board.transposed();
        List<Size> sizes = new ArrayList<>();
        for (int queens = 0; queens <= n / 2; queens++) {
            if (BandPlan.canHoldQueens(n, queens)) {
                List<int[]> sets = List.of(
                        order.apply(sets(board, 0, queens), (n + 1) / 2),
                        order.apply(sets(board, 1, queens), n / 2),
                        order.apply(sets(flipped, 0, queens), (n + 1) / 2),
                        order.apply(sets(flipped, 1, queens), n / 2));
                sizes.add(new Size(queens, sets, evenRowSets, otherSets));
            }
        }
        sizes.removeIf(size -> size.pieces() == 0);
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

    /** How many keys the pieces have in all. */
    double keys() {
        return sizes.stream()
                .mapToDouble(size ->
                        size.sets.stream().mapToDouble(sets -> sets.length).reduce(1, (a, b) -> a * b))
                .sum();
    }

    int count() {
        return firsts[sizes.size()];
    }

    /** Lopsided keys take longer. */
    long cost(int piece) {
        int number = TilePlan.stretchOf(firsts, piece);
        Size size = sizes.get(number);
        return size.keys(piece - firsts[number]) * (4 + Math.abs(n - 4 * size.queens));
    }

    /** In the order of {@link Piece#lists}. */
    List<SetList> lists(int piece) {
        int number = TilePlan.stretchOf(firsts, piece);
        Size size = sizes.get(number);
        SetList[] lists = new SetList[LISTS];
        for (int which = 0, within = piece - firsts[number]; which < LISTS; which++) {
            lists[which] = SetList.of(
                    (n + 1 - which % 2) / 2,
                    Arrays.copyOfRange(size.sets.get(which), size.cut(within, which, 0), size.cut(within, which, 1)));
        }
        return List.of(lists);
    }

    /** Pieces that differ only in their even rows have the same trees. */
    int treeUses(int piece) {
        return sizes.get(TilePlan.stretchOf(firsts, piece)).lists(0);
    }
}
