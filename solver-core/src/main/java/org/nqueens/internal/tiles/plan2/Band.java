package org.nqueens.internal.tiles.plan2;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.nqueens.internal.tiles.keys.Piece;
import org.nqueens.internal.tiles.keys.SetList;
import org.nqueens.internal.tiles.keys.Weights;
import org.nqueens.model.Board;

/**
 * The keys whose even rows come from one family, the <em>band</em>, and which have no later family in any list that a
 * symmetry could swap with those rows. Its pieces are every list of odd rows with every list of even columns and every
 * list of odd columns, the last changing fastest. Immutable.
 */
final class Band implements Weights {
    /**
     * On an even board, by whether the odd rows (1), the even columns (2) and the odd columns (4) are in the band too.
     * Four symmetries move the even rows to each of the four lists. With three sets in the band, one of the four
     * patterns stands for all, so that no weight is a fraction.
     */
    private static final int[] WEIGHT_BY_TIES = {4, 2, 2, 0, 2, 0, 4, 1};

    private final int n;
    private final int size;
    private final Families evens;
    private final Families odds;
    private final int[] band;
    private final SetList evenRows;
    private final int[] evenCuts;
    private final int[] oddCuts;

    Band(int n, Families evens, Families odds, int family, int listSets) {
        this.n = n;
        this.evens = evens;
        this.odds = odds;
        this.band = evens.stretch(family, family + 1).get(0);
        this.size = Integer.bitCount(band[0]);
        this.evenRows = kept(evens.stretch(family, family + 1), this::rowWeight);
        this.evenCuts = evens.cut(family + 1, listSets);
        this.oddCuts = isEven() ? evenCuts : odds.cut(odds.count(), listSets);
    }

    private boolean isEven() {
        return n % 2 == 0;
    }

    int size() {
        return size;
    }

    private int oddLists() {
        return oddCuts.length - 1;
    }

    int pieces() {
        return oddLists() * (evenCuts.length - 1) * oddLists();
    }

    /** About how many pieces use each tree. On an odd board white's trees even serve other bands. */
    int treeUses() {
        return oddLists() * (isEven() ? 1 : 2);
    }

    Piece piece(int number, Board board) {
        List<int[]> evenColumns = evens.stretch(evenCuts[evenColumns(number)], evenCuts[evenColumns(number) + 1]);
        SetList columns = isEven() ? new SetList(evens.lines, evenColumns) : kept(evenColumns, this::mirrorWeight);
        return new Piece(
                evenRows, oddList(oddRows(number)), columns, oddList(oddColumns(number)), this, true, board, null);
    }

    /** The product of the lengths of the piece's lists, before mirroring leaves out any even columns. */
    long span(int number) {
        return (long) evenRows.count()
                * odds.sets(oddCuts[oddRows(number)], oddCuts[oddRows(number) + 1])
                * evens.sets(evenCuts[evenColumns(number)], evenCuts[evenColumns(number) + 1])
                * odds.sets(oddCuts[oddColumns(number)], oddCuts[oddColumns(number) + 1]);
    }

    private int oddRows(int number) {
        return number / oddLists() / (evenCuts.length - 1);
    }

    private int evenColumns(int number) {
        return number / oddLists() % (evenCuts.length - 1);
    }

    private int oddColumns(int number) {
        return number % oddLists();
    }

    private SetList oddList(int list) {
        return new SetList(odds.lines, odds.stretch(oddCuts[list], oddCuts[list + 1]));
    }

    /** Leaves out the even sets that others stand for. */
    private SetList kept(List<int[]> families, IntUnaryOperator weight) {
        List<int[]> kept = new ArrayList<>();
        for (int[] family : families) {
            int[] sets = new int[family.length];
            int count = 0;
            for (int set : family) {
                if (weight.applyAsInt(set) > 0) {
                    sets[count++] = set;
                }
            }
            kept.add(Arrays.copyOf(sets, count));
        }
        return new SetList(evens.lines, kept);
    }

    /**
     * What mirroring lets a set of even rows stand for: 0, 1 or 2. Mirroring an even board's columns swaps the colours,
     * and so gives the keys of the complementary size, or in the middle those of the complementary bracelet.
     */
    private int rowWeight(int set) {
        if (!isEven()) {
            return mirrorWeight(set);
        }
        int complement = set ^ ((1 << evens.lines) - 1);
        return 4 * size != n
                ? 2
                : 1 + Integer.signum(Families.bracelet(complement, evens.lines) - Families.bracelet(set, evens.lines));
    }

    /** Mirroring an odd board keeps the colours, and mirrors each set of that direction. */
    private int mirrorWeight(int set) {
        return 1 + Integer.signum(Families.mirrored(set, evens.lines) - set);
    }

    private int tie(int set) {
        return Arrays.binarySearch(band, set) >= 0 ? 1 : 0;
    }

    @Override
    public int rowClass(int evenSet, int oddSet) {
        return 2 * (rowWeight(evenSet) - 1) + (isEven() ? tie(oddSet) : 0);
    }

    @Override
    public int columnClass(int evenSet, int oddSet) {
        return 2 * (isEven() ? tie(oddSet) : mirrorWeight(evenSet) - 1) + tie(evenSet);
    }

    @Override
    public int of(int rowClass, int columnClass) {
        // On an odd board only transposing swaps two lists, the even rows and the even columns.
        int ofColumns = isEven()
                ? WEIGHT_BY_TIES[2 * columnClass + rowClass % 2]
                : (1 + columnClass / 2) * (2 - columnClass % 2);
        return (1 + rowClass / 2) * ofColumns;
    }
}
