package org.nqueens.internal.tiles.join;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.nqueens.internal.plan.Meter;
import org.nqueens.internal.plan.OneThread;
import org.nqueens.internal.tiles.Pieces;
import org.nqueens.internal.tiles.lattice.Lattice;

class JoinTest {
    private static final int SIDE = 16;

    private record Lines(long diagonals, long antis) {
        boolean meet(Lines other) {
            return (diagonals & other.diagonals) != 0 || (antis & other.antis) != 0;
        }
    }

    /**
     * The most lopsided keys have twelve queens on each lattice, which is too slow for plain code and mostly counts 0. So
     * here a full lattice, with many of its squares closed, meets a nearly empty one.
     */
    @ParameterizedTest
    @CsvSource({"3,11", "3,12", "11,3", "12,3"})
    void theFullestLatticesMatchATestOfEveryPair(int treeQueens, int probeQueens) {
        assertMatchesATestOfEveryPair(treeQueens, 3, probeQueens, 3);
    }

    @Test
    void blocksOfOneKeyDoNotWrapItsCells() {
        assertMatchesATestOfEveryPair(8, 1, 3, 8);
    }

    /** Too low a figure would let a round wrap a cell. */
    @ParameterizedTest
    @ValueSource(ints = {0, 128, 256, 512})
    void aTreeKnowsTheMostLanesOfABlockWithOneKey(int bits) {
        Loops loops = Join.loopsOf(bits);
        Random random = new Random(1);
        for (int queens = 1; queens <= 7; queens++) {
            Lattice lattice = lattice(queens, 7, squares(queens, random), random);
            assertKnowsTheMostAlike(treeOf(lattice, lattice, loops), loops);
        }
        Lattice large = lattice(8, 9, squares(8, random), random);
        Tree ofManyTasks = treeOf(large, large, loops);

        assertThat(ofManyTasks.placements()).isGreaterThan(2 * Splitter.TASK_PLACEMENTS);
        assertKnowsTheMostAlike(ofManyTasks, loops);
    }

    private static void assertKnowsTheMostAlike(Tree tree, Loops loops) {
        Map<List<Integer>, Integer> alike = new HashMap<>();
        for (int lane = 0; lane < tree.placements(); lane++) {
            alike.merge(List.of(lane / loops.layout().lanes(), (int) tree.keys()[lane]), 1, Integer::sum);
        }

        assertThat(tree.mostAlike()).as("%d placements", tree.placements()).isEqualTo(Collections.max(alike.values()));
    }

    /** The cache no longer counts a tree that it has dropped. */
    @Test
    void aJoinLetsGoOfItsTreeAndItsCells() {
        Loops loops = Join.loopsOf(0);
        Random random = new Random(1);
        Lattice lattice = lattice(4, 3, squares(4, random), random);
        int keys = lattice.keys();
        Cells cells = new Cells(loops, keys);
        Join join = new Join(loops, SIDE, 1 << 20, 0);
        Tree tree = treeOf(lattice, lattice, loops);
        List<WeakReference<Object>> arrays = List.of(
                new WeakReference<>(tree.keys()), new WeakReference<>(tree.planes()), new WeakReference<>(cells));
        join.run(tree, lattice, cells, new Rows(0, keys, keys), 0, Meter.NONE);
        tree = null;
        cells = null;
        try {
            System.gc();
        } finally {
            Reference.reachabilityFence(join);
        }

        assertThat(arrays).allMatch(array -> array.refersTo(null));
    }

    private static Tree treeOf(Lattice lattice, Lattice probes, Loops loops) {
        Workspace workspace = new Workspace(loops, SIDE, 1 << 20, 0);
        return OneThread.run(
                Meter.NONE, tasks -> new TreeBuilder(loops, SIDE, () -> workspace).build(lattice, probes, tasks));
    }

    private static void assertMatchesATestOfEveryPair(int treeQueens, int treeSets, int probeQueens, int probeSets) {
        Random random = new Random(1);
        int[] treeSquares = squares(treeQueens, random);
        int[] probeSquares = squares(probeQueens, random);
        Lattice lattice = lattice(treeQueens, treeSets, treeSquares, random);
        Lattice probes = lattice(probeQueens, probeSets, probeSquares, random);
        List<List<Lines>> ofProbes = placements(probes, 0, probeSquares);
        long[] expected = placements(lattice, 1, treeSquares).stream()
                .flatMapToLong(ofTree -> ofProbes.stream().mapToLong(ofProbe -> pairs(ofTree, ofProbe)))
                .toArray();

        assertThat(Arrays.stream(expected).filter(count -> count > 0)).hasSizeGreaterThan(expected.length / 2);
        for (int bits : new int[] {0, 128, 256, 512}) {
            Loops loops = Join.loopsOf(bits);
            Tree tree = treeOf(lattice, probes, loops);
            assertThat(joined(tree, probes, loops, SIDE)).as("at %d bits", bits).isEqualTo(expected);
        }
    }

    private static long[] joined(Tree tree, Lattice probes, Loops loops, int side) {
        int keys = tree.keyCount();
        Cells cells = new Cells(loops, keys);
        new Join(loops, side, 1 << 20, 0).run(tree, probes, cells, new Rows(0, keys, keys), 0, Meter.NONE);
        long[] counts = new long[keys * probes.keys()];
        cells.addTo(0, keys, 0, probes.keys(), counts, 0, probes.keys(), 0);
        return counts;
    }

    /** A full lattice keeps ten of sixteen in each row. */
    private static int[] squares(int queens, Random random) {
        return IntStream.generate(() -> Pieces.randomSet(SIDE, queens > 10 ? 10 : SIDE, random))
                .limit(SIDE + 1)
                .toArray();
    }

    private static Lattice lattice(int queens, int sets, int[] squares, Random random) {
        Supplier<int[]> list = () -> IntStream.generate(() -> Pieces.randomSet(SIDE, queens, random))
                .limit(sets)
                .toArray();
        return new Lattice(list.get(), list.get(), squares);
    }

    /** For each key, on the white squares of the real board whose rows and columns have this parity. */
    private static List<List<Lines>> placements(Lattice lattice, int parity, int[] squares) {
        List<List<Lines>> all = new ArrayList<>();
        for (int key = 0; key < lattice.keys(); key++) {
            all.add(new ArrayList<>());
            place(lattice.rowsOf(key), lattice.columnsOf(key), parity, squares, new Lines(0, 0), all.get(key));
        }
        return all;
    }

    private static void place(int rows, int columns, int parity, int[] squares, Lines taken, List<Lines> found) {
        if (rows == 0) {
            found.add(taken);
            return;
        }
        int row = Integer.numberOfTrailingZeros(rows);
        for (int rest = columns & squares[row]; rest != 0; rest &= rest - 1) {
            int column = Integer.numberOfTrailingZeros(rest);
            Lines queen = new Lines(1L << (SIDE + row - column), 1L << (row + column + parity));
            if (!queen.meet(taken)) {
                Lines both = new Lines(taken.diagonals | queen.diagonals, taken.antis | queen.antis);
                place(rows & (rows - 1), columns ^ (1 << column), parity, squares, both, found);
            }
        }
    }

    private static long pairs(List<Lines> some, List<Lines> others) {
        return some.stream()
                .mapToLong(
                        one -> others.stream().filter(other -> !one.meet(other)).count())
                .sum();
    }
}
