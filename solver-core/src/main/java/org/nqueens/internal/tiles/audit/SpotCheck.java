package org.nqueens.internal.tiles.audit;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntFunction;
import org.nqueens.internal.plan.Meter;
import org.nqueens.internal.plan.Tasks;
import org.nqueens.internal.tiles.keys.Key;
import org.nqueens.internal.tiles.keys.KeyCounts;
import org.nqueens.internal.tiles.keys.Piece;
import org.nqueens.internal.tiles.keys.SetList;
import org.nqueens.model.CountMismatchException;

/**
 * Holds the fast code's counts for one piece to plain recounts of some keys. The seed picks those from the whole piece,
 * so they are the same however it is cut into parts. Thread-safe.
 */
public final class SpotCheck {
    /** A fault in 1% of the keys escapes so many checks once in 3,000 times, if four fifths are random. */
    private static final int MOST_CHECKS = 1000;

    private static final int LEAST_CHECKS = 10;

    /** Where keys are slow to recount, the checks of a piece stop at about so many pairs of placements. */
    private static final double CHECKED_PAIRS = 5e10;

    private final Piece piece;
    private final String place;
    private final List<Key> picked = new ArrayList<>();
    private final AtomicLong keysSeen = new AtomicLong();
    private final AtomicInteger checksMade = new AtomicInteger();

    SpotCheck(Piece piece, int unit, long seed) {
        this.piece = piece;
        this.place = "with seed " + seed + ", in unit " + unit;
        Random random = new Random(31 * seed + unit);
        for (int i = 0; i < checks(piece); i++) {
            picked.add(piece.key(random.nextInt(piece.rowWords()), random.nextInt(piece.columnWords())));
        }
    }

    /** How many keys of a large piece plain code recounts. */
    public static int checks(Piece piece) {
        double affordable = CHECKED_PAIRS * piece.keys() / PlainCounter.pairs(piece);
        return (int) Math.ceil(Math.max(LEAST_CHECKS, Math.min(MOST_CHECKS, affordable)));
    }

    /** Checks the picked keys that lie in one part of the piece, each in a task. */
    CompletableFuture<Void> check(KeyCounts fast, Tasks tasks) {
        Piece part = fast.piece();
        keysSeen.addAndGet(part.keys());
        IntFunction<long[]> black = fast.black().byWord();
        IntFunction<long[]> white = fast.white().byWord();
        List<CompletableFuture<Integer>> checks = new ArrayList<>();
        for (int i = 0; i < picked.size(); i++) {
            Key key = picked.get(i);
            int rowWord = wordOf(part.evenRows(), key.evenRows(), part.oddRows(), key.oddRows());
            int columnWord = wordOf(part.evenColumns(), key.evenColumns(), part.oddColumns(), key.oddColumns());
            int number = i;
            if (rowWord >= 0 && columnWord >= 0) {
                checks.add(tasks.fork(meter -> {
                    long[] blacks = black.apply(rowWord);
                    long[] whites = white.apply(rowWord);
                    // The largest counts take paths that few others do, such as spills.
                    int word = number % 5 > 0 ? columnWord : placeOfLargest(number % 2 == 0 ? blacks : whites);
                    recount(part.key(rowWord, word), List.of(blacks[word], whites[word]), meter);
                    return checksMade.incrementAndGet();
                }));
            }
        }
        return Tasks.allOf(checks);
    }

    /** Call when all parts are checked. */
    void requireWhole() {
        if (keysSeen.get() != piece.keys() || checksMade.get() != picked.size()) {
            throw new CountMismatchException(place + ", the fast code counted " + keysSeen + " of " + piece.keys()
                    + " keys, with " + checksMade + " of the " + picked.size() + " to be checked");
        }
    }

    /** Negative if the lists lack one of the sets. */
    private static int wordOf(SetList evens, int even, SetList odds, int odd) {
        int evenPlace = placeOf(even, evens);
        int oddPlace = placeOf(odd, odds);
        return evenPlace < 0 || oddPlace < 0 ? -1 : evenPlace * odds.count() + oddPlace;
    }

    private static int placeOf(int set, SetList list) {
        int place = list.count() - 1;
        while (place >= 0 && list.sets()[place] != set) {
            place--;
        }
        return place;
    }

    private static int placeOfLargest(long[] counts) {
        int largest = 0;
        for (int i = 1; i < counts.length; i++) {
            largest = counts[i] > counts[largest] ? i : largest;
        }
        return largest;
    }

    private void recount(Key key, List<Long> claimed, Meter meter) {
        int evens = piece.evenRows().lines();
        int odds = piece.oddRows().lines();
        KeyCounts plain = PlainCounter.countsOf(
                new Piece(
                        SetList.of(evens, key.evenRows()),
                        SetList.of(odds, key.oddRows()),
                        SetList.of(evens, key.evenColumns()),
                        SetList.of(odds, key.oddColumns()),
                        piece.weights(),
                        false,
                        piece.board(),
                        null),
                meter);
        List<Long> found = List.of(
                plain.black().byWord().apply(0)[0], plain.white().byWord().apply(0)[0]);
        if (!claimed.equals(found)) {
            throw new CountMismatchException(place + ", for " + key + " the fast code counts " + claimed
                    + " on black and white, but plain code " + found);
        }
    }
}
