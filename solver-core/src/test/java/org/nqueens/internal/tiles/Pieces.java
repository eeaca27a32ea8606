package org.nqueens.internal.tiles;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.nqueens.internal.plan.Meter;
import org.nqueens.internal.plan.Resources;
import org.nqueens.internal.tiles.audit.PlainKernel;
import org.nqueens.internal.tiles.audit.Testimony;
import org.nqueens.internal.tiles.join.Cache;
import org.nqueens.internal.tiles.join.Join;
import org.nqueens.internal.tiles.keys.Job;
import org.nqueens.internal.tiles.keys.Piece;
import org.nqueens.internal.tiles.keys.SetList;
import org.nqueens.internal.tiles.plan2.BandPlan;

/** Pieces of real units, and the ways to count one. */
public final class Pieces {
    private Pieces() {}

    /** A random unit whose sets have this size, or null if the plan has none. */
    public static Piece ofSize(BandPlan plan, int size, Random random) {
        return IntStream.generate(() -> random.nextInt(plan.units()))
                .limit(20_000)
                .mapToObj(unit -> plan.jobs(unit).get(0).piece())
                .filter(piece -> piece.evenRows().size() == size)
                .findFirst()
                .orElse(null);
    }

    public static int randomSet(int lines, int size, Random random) {
        return random.ints(0, lines)
                .distinct()
                .limit(size)
                .map(line -> 1 << line)
                .sum();
    }

    /** Keeps the sets that spread the fuller colour most, as only those leave a lopsided piece any solutions. */
    public static Piece mostSpread(Piece piece, int rowSets, int columnSets) {
        int sign = 4 * piece.evenRows().size() > piece.n() ? -1 : 1;
        return new Piece(
                first(piece.evenRows(), rowSets, sign),
                first(piece.oddRows(), rowSets, sign),
                first(piece.evenColumns(), columnSets, sign),
                first(piece.oddColumns(), columnSets, sign),
                piece.weights(),
                true,
                piece.board());
    }

    private static SetList first(SetList list, int count, int sign) {
        Comparator<Integer> bySpread = Comparator.comparingInt(set -> sign
                * IntStream.range(0, list.lines())
                        .map(line -> ((set >> line) & 1) * line * (line + 1 - list.lines()))
                        .sum());
        return SetList.of(
                list.lines(),
                Arrays.stream(list.sets())
                        .boxed()
                        .sorted(bySpread)
                        .limit(count)
                        .mapToInt(set -> set)
                        .toArray());
    }

    public static PieceCounter counter(int n, int vectorBits) {
        return new PieceCounter(
                n, Join.loopsOf(vectorBits), Limits.of(n, new Resources(vectorBits, 1, 1 << 29)), new Cache(0));
    }

    /** With no tree, shape or vector. */
    public static long plainCount(Piece piece) {
        return new PlainKernel(
                        unit -> List.of(new Job(piece, 1, 1, 1, false)), Double.POSITIVE_INFINITY, 1 << 28, 1, null)
                .count(0, Meter.NONE)
                .longValueExact();
    }

    /** As an audit counts a long unit. */
    public static long heardCount(Piece piece, Testimony.Witness witness) {
        return new PlainKernel(unit -> List.of(new Job(piece, 1, 1, 1, false)), 0, 1 << 28, 1, witness)
                .count(0, Meter.NONE)
                .longValueExact();
    }
}
