package org.nqueens.internal.tiles.audit;

import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import org.nqueens.internal.plan.Kernel;
import org.nqueens.internal.plan.Meter;
import org.nqueens.internal.tiles.keys.Job;
import org.nqueens.internal.tiles.keys.Key;
import org.nqueens.internal.tiles.keys.Piece;
import org.nqueens.internal.tiles.keys.SetList;
import org.nqueens.model.CountMismatchException;

/**
 * Counts a unit for an audit, key by key, with no bound that skips a piece. Plain code finds every count of a small
 * piece. A large one would take it hours, so a witness gives those counts, and plain code recounts random keys of them.
 */
public final class PlainKernel implements Kernel {
    private static final int MOST_KEYS = 1 << 20;

    /** A placement, its place in the lists, and two keys. */
    private static final int BYTES_PER_PLACEMENT = 240;

    /** A fault in 1% of the keys escapes so many checks once in 3,000 times, if four fifths are random. */
    private static final int MOST_CHECKS = 1000;

    private static final int LEAST_CHECKS = 10;

    /** Where keys are slow to recount, the checks of a piece stop at about so many pairs of placements. */
    private static final double CHECKED_PAIRS = 5e10;

    private final IntFunction<List<Job>> units;
    private final double mostPlainPairs;
    private final int mostPlacements;
    private final long seed;
    private final Testimony.Witness witness;

    public PlainKernel(
            IntFunction<List<Job>> units, double mostPlainPairs, long bytes, long seed, Testimony.Witness witness) {
        this.units = units;
        this.mostPlainPairs = mostPlainPairs;
        this.mostPlacements = (int) Math.min(MOST_KEYS, bytes / BYTES_PER_PLACEMENT);
        this.seed = seed;
        this.witness = witness;
    }

    @Override
    public BigInteger count(int unit, Meter meter) {
        BigInteger total = BigInteger.ZERO;
        for (Job job : units.apply(unit)) {
            Piece piece = job.piece();
            boolean isSmall = pairs(piece) <= mostPlainPairs;
            total = total.add(BigInteger.valueOf(
                    isSmall ? recount(piece, job.share(), meter) : hear(unit, piece, job.share(), meter)));
        }
        return total;
    }

    /** About how many pairs of placements plain code would test. */
    public static double pairs(Piece piece) {
        return piece.keys() * pairsPerKey(piece);
    }

    /** How many keys of a large piece plain code recounts. */
    public static int checks(Piece piece) {
        return (int) Math.ceil(Math.max(LEAST_CHECKS, Math.min(MOST_CHECKS, CHECKED_PAIRS / pairsPerKey(piece))));
    }

    private static double pairsPerKey(Piece piece) {
        return Math.pow(PlainCounts.placementsPerKey(piece), 2);
    }

    private long recount(Piece piece, double share, Meter meter) {
        double panelKeys = (double)
                        Math.max(piece.evenRows().count(), piece.oddRows().count())
                * Math.max(piece.evenColumns().count(), piece.oddColumns().count());
        if (piece.keys() > 1
                && Math.max(piece.keys() / 2.0, panelKeys * PlainCounts.placementsPerKey(piece)) > mostPlacements) {
            return Math.addExact(recount(piece.half(0), share / 2, meter), recount(piece.half(1), share / 2, meter));
        }
        long sum = sum(PlainCounts.of(piece, meter), meter);
        meter.worked(share);
        return sum;
    }

    private long hear(int unit, Piece piece, double share, Meter meter) {
        Random random = new Random(31 * seed + unit);
        int checks = checks(piece);
        long[] sum = {0};
        long[] keys = {0};
        int[] checked = {0};
        witness.testify(piece, share, meter, testimony -> {
            // The checks are numbered through all parts, as there may be more parts than checks.
            keys[0] += testimony.piece().keys();
            while (checked[0] < checks * Math.min(1, (double) keys[0] / piece.keys())) {
                int i = checked[0]++;
                int rowWord = random.nextInt(testimony.piece().rowWords());
                // The largest counts take paths that few others do, such as spills.
                int columnWord = i % 5 > 0
                        ? random.nextInt(testimony.piece().columnWords())
                        : placeOfLargest((i % 2 == 0 ? testimony.black() : testimony.white()).apply(rowWord));
                check(unit, testimony, rowWord, columnWord, meter);
            }
            sum[0] = Math.addExact(sum[0], sum(testimony, meter));
        });
        if (keys[0] != piece.keys()) {
            throw new CountMismatchException(
                    "in unit " + unit + " the fast code counted " + keys[0] + " of " + piece.keys() + " keys");
        }
        return sum[0];
    }

    private static int placeOfLargest(long[] counts) {
        int largest = 0;
        for (int i = 1; i < counts.length; i++) {
            largest = counts[i] > counts[largest] ? i : largest;
        }
        return largest;
    }

    private void check(int unit, Testimony testimony, int rowWord, int columnWord, Meter meter) {
        Piece piece = testimony.piece();
        Key key = piece.key(rowWord, columnWord);
        int evens = piece.evenRows().lines();
        int odds = piece.oddRows().lines();
        Testimony plain = PlainCounts.of(
                new Piece(
                        SetList.of(evens, key.evenRows()),
                        SetList.of(odds, key.oddRows()),
                        SetList.of(evens, key.evenColumns()),
                        SetList.of(odds, key.oddColumns()),
                        piece.weights(),
                        false,
                        piece.board()),
                meter);
        List<Long> claimed = List.of(
                testimony.black().apply(rowWord)[columnWord], testimony.white().apply(rowWord)[columnWord]);
        List<Long> found = List.of(plain.black().apply(0)[0], plain.white().apply(0)[0]);
        if (!claimed.equals(found)) {
            throw new CountMismatchException("with seed " + seed + ", in unit " + unit + ", for " + key
                    + " the fast code counts " + claimed + " on black and white, but plain code " + found);
        }
    }

    /** Finds each word's class for itself, so as to share no slip with the fast product. */
    private static long sum(Testimony testimony, Meter meter) {
        Piece piece = testimony.piece();
        int[] columnClasses = new int[piece.columnWords()];
        for (int word = 0; word < columnClasses.length; word++) {
            Key key = piece.key(0, word);
            columnClasses[word] = piece.weights().columnClass(key.evenColumns(), key.oddColumns());
        }
        long sum = 0;
        for (int rowWord = 0; rowWord < piece.rowWords(); rowWord++) {
            meter.poll();
            Key key = piece.key(rowWord, 0);
            int rowClass = piece.weights().rowClass(key.evenRows(), key.oddRows());
            long[] black = testimony.black().apply(rowWord);
            long[] white = testimony.white().apply(rowWord);
            for (int word = 0; word < columnClasses.length; word++) {
                long solutions = Math.multiplyExact(black[word], white[word]);
                sum = Math.addExact(
                        sum, Math.multiplyExact(solutions, piece.weights().of(rowClass, columnClasses[word])));
            }
        }
        return sum;
    }
}
