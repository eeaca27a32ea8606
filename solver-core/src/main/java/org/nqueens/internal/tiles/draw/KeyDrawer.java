package org.nqueens.internal.tiles.draw;

import java.math.BigInteger;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntFunction;
import org.nqueens.internal.plan.Draws;
import org.nqueens.internal.plan.Meter;
import org.nqueens.internal.plan.SharedKernel;
import org.nqueens.internal.plan.Tasks;
import org.nqueens.internal.tiles.counter.JoinCounter;
import org.nqueens.internal.tiles.keys.Job;
import org.nqueens.internal.tiles.keys.KeyCounts;
import org.nqueens.internal.tiles.keys.Piece;

/**
 * Ranks a unit's solutions key by key, in the order of the piece's words. A key has weight times black times white ranks, so
 * only the keys that were drawn need be searched.
 */
public final class KeyDrawer implements SharedKernel {
    private final IntFunction<List<Job>> units;
    private final JoinCounter counter;
    private final Draws draws;

    public KeyDrawer(IntFunction<List<Job>> units, JoinCounter counter, Draws draws) {
        this.units = units;
        this.counter = counter;
        this.draws = draws;
    }

    @Override
    public void warmUp(Meter meter) {
        counter.warmUp(meter);
    }

    @Override
    public CompletableFuture<BigInteger> start(int unit, Tasks tasks) {
        Draws.Walk walk = draws.walk(unit);
        return tasks.forkMore(meter -> {
            CompletableFuture<Long> done = CompletableFuture.completedFuture(0L);
            for (Job job : units.apply(unit)) {
                if (!job.isRuledOut()) {
                    done = done.thenCompose(before -> walk(job.piece(), job.share(), walk, tasks));
                }
            }
            return done.thenApply(all -> walk.passed());
        });
    }

    /** The counter would cut a large piece across the order of its keys, so this cuts it first. */
    private CompletableFuture<Long> walk(Piece piece, double share, Draws.Walk walk, Tasks tasks) {
        return tasks.forkMore(meter -> counter.fits(piece)
                ? counter.count(piece, share, tasks, (counts, part) -> tasks.fork(own -> walk(counts, part, walk, own)))
                : walk(piece.halfInOrder(0), share / 2, walk, tasks)
                        .thenCompose(first -> walk(piece.halfInOrder(1), share / 2, walk, tasks)));
    }

    private static long walk(KeyCounts counts, double share, Draws.Walk walk, Meter meter) {
        Piece piece = counts.piece();
        KeyRow row = new KeyRow(counts);
        for (int rowWord = 0; rowWord < piece.rowWords(); rowWord++) {
            meter.worked(share / piece.rowWords());
            long ranks = row.turnTo(rowWord);
            if (!walk.hasDrawIn(ranks)) {
                walk.skip(ranks);
                continue;
            }
            for (int word = 0; word < piece.columnWords(); word++) {
                if (walk.hasDrawIn(row.ranks(word))) {
                    meter.poll();
                    KeySearch search = new KeySearch(piece.board(), piece.key(rowWord, word));
                    long black = row.black(word);
                    long white = row.white(word);
                    walk.pass(row.ranks(word), place -> search.solution(place % black, place / black % white));
                } else {
                    walk.skip(row.ranks(word));
                }
            }
        }
        return 0;
    }
}
