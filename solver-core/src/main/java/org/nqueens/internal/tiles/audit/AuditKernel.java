package org.nqueens.internal.tiles.audit;

import java.math.BigInteger;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntFunction;
import org.nqueens.internal.plan.Meter;
import org.nqueens.internal.plan.SharedKernel;
import org.nqueens.internal.plan.Tasks;
import org.nqueens.internal.tiles.keys.Job;
import org.nqueens.internal.tiles.keys.Key;
import org.nqueens.internal.tiles.keys.KeyCounter;
import org.nqueens.internal.tiles.keys.KeyCounts;
import org.nqueens.internal.tiles.keys.Piece;

/**
 * Counts a unit for an audit, key by key, with no bound that skips a piece. Plain code finds every count of a small piece.
 * A large one would take it hours, so the fast code gives those counts, and plain code checks some and adds them all.
 */
public final class AuditKernel implements SharedKernel {
    private final IntFunction<List<Job>> units;
    private final double mostPlainPairs;
    private final KeyCounter plain;
    private final KeyCounter fast;
    private final long seed;

    public AuditKernel(
            IntFunction<List<Job>> units, double mostPlainPairs, KeyCounter plain, KeyCounter fast, long seed) {
        this.units = units;
        this.mostPlainPairs = mostPlainPairs;
        this.plain = plain;
        this.fast = fast;
        this.seed = seed;
    }

    @Override
    public CompletableFuture<BigInteger> start(int unit, Tasks tasks) {
        return tasks.forkMore(meter -> {
            // One piece after another, as the plain code takes memory for each.
            CompletableFuture<BigInteger> total = CompletableFuture.completedFuture(BigInteger.ZERO);
            for (Job job : units.apply(unit)) {
                total = total.thenCompose(
                        sum -> recount(job, unit, tasks).thenApply(value -> sum.add(BigInteger.valueOf(value))));
            }
            return total;
        });
    }

    private CompletableFuture<Long> recount(Job job, int unit, Tasks tasks) {
        KeyCounter.Reader adder = (counts, share) -> tasks.fork(meter -> sum(counts, share, meter));
        if (PlainCounter.pairs(job.piece()) <= mostPlainPairs) {
            return plain.count(job.piece(), job.share(), tasks, adder);
        }
        SpotCheck spots = new SpotCheck(job.piece(), unit, seed);
        KeyCounter.Reader checker = (counts, share) -> tasks.forkMore(meter -> spots.check(counts, tasks))
                .thenCombine(adder.read(counts, share), (checked, sum) -> sum);
        return fast.count(job.piece(), job.share(), tasks, checker).thenApply(sum -> {
            spots.requireWhole();
            return sum;
        });
    }

    /** Finds each word's class for itself, so as to share no slip with the fast product. */
    private static long sum(KeyCounts counts, double share, Meter meter) {
        Piece piece = counts.piece();
        IntFunction<long[]> blacks = counts.black().byWord();
        IntFunction<long[]> whites = counts.white().byWord();
        int[] columnClasses = new int[piece.columnWords()];
        for (int word = 0; word < columnClasses.length; word++) {
            Key key = piece.key(0, word);
            columnClasses[word] = piece.weights().columnClass(key.evenColumns(), key.oddColumns());
        }
        long sum = 0;
        for (int rowWord = 0; rowWord < piece.rowWords(); rowWord++) {
            meter.worked(share / piece.rowWords());
            Key key = piece.key(rowWord, 0);
            int rowClass = piece.weights().rowClass(key.evenRows(), key.oddRows());
            long[] black = blacks.apply(rowWord);
            long[] white = whites.apply(rowWord);
            for (int word = 0; word < columnClasses.length; word++) {
                long solutions = Math.multiplyExact(black[word], white[word]);
                sum = Math.addExact(
                        sum, Math.multiplyExact(solutions, piece.weights().of(rowClass, columnClasses[word])));
            }
        }
        return sum;
    }
}
