package org.nqueens.internal.tiles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.nqueens.internal.plan.Meter;
import org.nqueens.internal.tiles.audit.Testimony;
import org.nqueens.internal.tiles.join.Cache;
import org.nqueens.internal.tiles.join.Join;
import org.nqueens.internal.tiles.keys.Piece;
import org.nqueens.internal.tiles.keys.SetList;
import org.nqueens.internal.tiles.plan2.BandPlan;
import org.nqueens.model.Board;
import org.nqueens.model.CountMismatchException;

@Timeout(120)
class PieceCounterTest {
    private static final int[] WIDTHS = {0, 128, 256, 512};

    static IntStream largeBoards() {
        return IntStream.rangeClosed(17, 32);
    }

    private static void assertEveryWidthCounts(Piece piece, long expected) {
        for (int width : WIDTHS) {
            assertThat(Pieces.counter(piece.n(), width).count(piece, 1, 1, Meter.NONE))
                    .as("sets of %d at %d bits", piece.evenRows().size(), width)
                    .isEqualTo(expected);
        }
    }

    /** Plain code would take hours for a whole unit of a large board, so the fuller a lattice, the fewer keys are kept. */
    @ParameterizedTest
    @MethodSource("largeBoards")
    void unitsOfEverySizeMatchAPlainCount(int n) {
        BandPlan plan = new BandPlan(n);
        Random random = new Random(n);
        long lopsidedSolutions = 0;
        for (int size = 0; size <= n / 2; size++) {
            int queens = Math.max(size, (n + 1) / 2 - size);
            Piece unit = queens > 10 ? null : Pieces.ofSize(plan, size, random);
            if (unit != null) {
                int sets = queens <= 6 ? 7 : queens == 7 ? 4 : queens == 8 ? 2 : 1;
                Piece piece = Pieces.mostSpread(unit, sets, queens == 8 ? 3 : queens == 9 ? 2 : sets);
                long expected = Pieces.plainCount(piece);

                assertEveryWidthCounts(piece, expected);
                lopsidedSolutions += Math.abs(n - 4 * size) >= 4 ? expected : 0;
            }
        }
        assertThat(lopsidedSolutions).isPositive();
    }

    /** These need the sixth table, and at N = 32 the seventeenth column. */
    @ParameterizedTest
    @CsvSource({"29,4", "30,4", "31,4", "31,5", "32,5"})
    void theFullestLatticesMatchAPlainCount(int n, int size) {
        Piece piece = Pieces.mostSpread(Pieces.ofSize(new BandPlan(n), size, new Random(n)), 1, 1);
        long expected = Pieces.plainCount(piece);

        assertThat(expected).isPositive();
        assertEveryWidthCounts(piece, expected);
    }

    /**
     * So few keys of these sizes have solutions that they are named. None is known at N = 28, where black's placements
     * would show any that white wrongly got.
     */
    @ParameterizedTest
    @CsvSource({
        "27, 0x250, 0xe0, 0x248, 0x160, true",
        "28, 0x250, 0xe0, 0x248, 0x160, false",
        "29, 0x7677, 0x3bcf, 0x6f2f, 0x3eaf, true",
        "31, 0xdadb, 0x6eb7, 0xf32f, 0x7a6f, true"
    })
    void theMostLopsidedKeysMatchAPlainCount(
            int n, int evenRows, int oddRows, int evenColumns, int oddColumns, boolean hasSolutions) {
        List<SetList> lists = List.of(
                SetList.of((n + 1) / 2, evenRows),
                SetList.of(n / 2, oddRows),
                SetList.of((n + 1) / 2, evenColumns),
                SetList.of(n / 2, oddColumns));
        Piece piece = Piece.of(lists, (rows, columns) -> 1, true, Board.empty(n));
        long expected = Pieces.plainCount(piece);

        assertThat(expected > 0).isEqualTo(hasSolutions);
        assertEveryWidthCounts(piece, expected);
    }

    @ParameterizedTest
    @MethodSource("largeBoards")
    void thePlainCountMatchesTheDefinition(int n) {
        Random random = new Random(n);
        BandPlan plan = new BandPlan(n);
        long found = 0;
        for (int tries = 0; tries < 20 && found == 0; tries++) {
            Piece piece = cutTo(n < 28 ? 8 : 1, Pieces.ofSize(plan, n / 4, random), random);
            found = Pieces.plainCount(piece);

            assertThat(found).isEqualTo(Definition.count(piece));
        }
        assertThat(found).isPositive();
    }

    /** Whole families share shapes, and fill groups, levels of counters and wide rows, which a few sets do not. */
    @ParameterizedTest
    @CsvSource({"21,5,1000000", "22,4,1000000", "25,6,500000", "26,6,200000"})
    void largePiecesPassAnAuditAtEveryWidth(int n, int size, int keys) {
        Random random = new Random(n);
        Piece piece = cutTo(keys, Pieces.ofSize(new BandPlan(n), size, random), random);
        long expected = Pieces.heardCount(piece, Pieces.counter(n, 0)::testify);

        assertThat(expected).isPositive();
        assertEveryWidthCounts(piece, expected);
    }

    @ParameterizedTest
    @MethodSource("largeBoards")
    void shapesChangeNoCount(int n) {
        Random random = new Random(n);
        SetList[] lists = IntStream.range(0, 4)
                .mapToObj(which -> rotations((n + 1 - which % 2) / 2, n / 4, random))
                .toArray(SetList[]::new);
        Piece piece = Piece.of(List.of(lists), (rows, columns) -> 1, true, Board.empty(n));
        Piece keyByKey = Piece.of(piece.lists(), piece.weights(), false, piece.board());

        assertThat(IntStream.range(0, piece.rowWords())
                        .map(new Colours(piece).black.rows::ofWord)
                        .distinct())
                .as("the shapes of the words")
                .hasSizeLessThan(piece.rowWords());
        assertThat(Pieces.counter(n, 256).count(piece, 1, 1, Meter.NONE))
                .isPositive()
                .isEqualTo(Pieces.counter(n, 0).count(keyByKey, 1, 1, Meter.NONE));
    }

    /** Nine rotations of a random set, or as many as differ. */
    private static SetList rotations(int lines, int size, Random random) {
        int first = Pieces.randomSet(lines, size, random);
        return SetList.of(
                lines,
                IntStream.iterate(first, set -> set >> 1 | (set & 1) << (lines - 1))
                        .limit(9)
                        .distinct()
                        .sorted()
                        .toArray());
    }

    private static Piece cutTo(int keys, Piece piece, Random random) {
        return piece.keys() <= keys ? piece : cutTo(keys, piece.half(random.nextInt(2)), random);
    }

    private static long hearWithFault(UnaryOperator<Testimony> fault) {
        Piece piece = cutTo(100_000, Pieces.ofSize(new BandPlan(18), 4, new Random(1)), new Random(1));
        return Pieces.heardCount(
                piece,
                (whole, share, meter, hearer) -> Pieces.counter(18, 0)
                        .testify(whole, share, meter, honest -> hearer.accept(fault.apply(honest))));
    }

    @Test
    void anAuditCatchesFastCodeThatMiscountsAFewKeys() {
        assertThatExceptionOfType(CountMismatchException.class)
                .isThrownBy(() -> hearWithFault(honest -> new Testimony(
                        honest.piece(),
                        honest.black(),
                        word -> Arrays.stream(honest.white().apply(word))
                                .map(count -> word % 20 == 0 ? count + 1 : count)
                                .toArray())))
                .withMessageContaining("but plain code");
    }

    @Test
    void anAuditCatchesFastCodeThatMiscountsOnlyTheLargestCount() {
        assertThatExceptionOfType(CountMismatchException.class)
                .isThrownBy(() -> hearWithFault(honest -> new Testimony(honest.piece(), honest.black(), word -> {
                    long[] counts = honest.white().apply(word);
                    long largest = Arrays.stream(counts).max().orElseThrow();
                    return Arrays.stream(counts)
                            .map(count -> count == largest ? count + 1 : count)
                            .toArray();
                })))
                .withMessageContaining("in unit 0");
    }

    @Test
    void anAuditStillChecksRandomKeysWhereThereAreMorePartsThanChecks() {
        Piece piece = cutTo(100_000, Pieces.ofSize(new BandPlan(18), 4, new Random(1)), new Random(1));
        PieceCounter inSmallParts =
                new PieceCounter(18, Join.loopsOf(0), new Limits(16, 1 << 16, 1 << 12, 0, 0), new Cache(0));
        List<Testimony> parts = new ArrayList<>();
        inSmallParts.testify(piece, 1, Meter.NONE, parts::add);
        assertThat(parts).hasSizeGreaterThan(1000);

        assertThatExceptionOfType(CountMismatchException.class)
                .isThrownBy(() -> Pieces.heardCount(
                        piece,
                        (whole, share, meter, hearer) -> inSmallParts.testify(
                                whole, share, meter, honest -> hearer.accept(sparingTheLargest(honest)))))
                .withMessageContaining("but plain code");
    }

    /** Miscounts black for every key but those with the largest count in their row. */
    private static Testimony sparingTheLargest(Testimony honest) {
        IntFunction<long[]> black = word -> {
            long[] counts = honest.black().apply(word);
            long largest = Arrays.stream(counts).max().orElseThrow();
            return Arrays.stream(counts)
                    .map(count -> count == largest ? count : count - 1)
                    .toArray();
        };
        return new Testimony(honest.piece(), black, honest.white());
    }

    @Test
    void anAuditCatchesFastCodeThatLeavesOutKeys() {
        assertThatExceptionOfType(CountMismatchException.class)
                .isThrownBy(() -> hearWithFault(honest -> {
                    Piece all = honest.piece();
                    SetList one =
                            SetList.of(all.evenRows().lines(), all.evenRows().sets()[0]);
                    Piece part = new Piece(
                            one, all.oddRows(), all.evenColumns(), all.oddColumns(), all.weights(), true, all.board());
                    return new Testimony(part, honest.black(), honest.white());
                }))
                .withMessageContaining("the fast code counted");
    }
}
