package org.nqueens.internal.tiles.counter;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.nqueens.internal.plan.Tasks;
import org.nqueens.internal.tiles.join.Cells;
import org.nqueens.internal.tiles.join.Rows;
import org.nqueens.internal.tiles.join.Tree;
import org.nqueens.internal.tiles.keys.KeyCounts;
import org.nqueens.internal.tiles.lattice.Lattice;

/** The cells of one part, while its pairings fill them. The scheduler guards it. */
final class Filling {
    /** The rest of a part's time goes to its reader. */
    static final double JOINS_SHARE = 0.95;

    final Part part;
    final Tasks tasks;

    /** Of the unit. */
    final double share;

    private final double sharePerWork;
    private final List<CompletableFuture<Cells>> cells = new ArrayList<>();
    private final List<CompletableFuture<Void>> pairings = new ArrayList<>();

    Filling(Part part, double share, Tasks tasks) {
        this.part = part;
        this.tasks = tasks;
        this.share = share;
        this.sharePerWork = JOINS_SHARE * share / part.work();
    }

    boolean hasBegun() {
        return !pairings.isEmpty();
    }

    /** Forks the pairing's runs once the tree and the cells are there. Pairings must come in their order. */
    CompletableFuture<Void> start(
            Pairing pairing, CompletableFuture<Tree> tree, Workspaces workspaces, Runnable afterRun) {
        if (pairing.firstKey() == 0) {
            cells.add(tasks.fork(meter ->
                    new Cells(workspaces.loops(), (int) pairing.quarter().rows())));
        }
        CompletableFuture<Cells> own = cells.get(cells.size() - 1);
        double sharePerKey =
                sharePerWork * pairing.work() / pairing.quarter().probes().keys();
        CompletableFuture<Void> done = CompletableFuture.allOf(tree, own).thenCompose(ready -> {
            List<CompletableFuture<Void>> runs = new ArrayList<>();
            for (int run = 0; run < pairing.runs(); run++) {
                Lattice probes = pairing.probesOf(run);
                Rows rows = pairing.rowsOf(run);
                runs.add(tasks.fork(meter -> {
                            workspaces
                                    .get()
                                    .join
                                    .run(tree.join(), probes, own.join(), rows, sharePerKey * probes.keys(), meter);
                            return rows;
                        })
                        .thenRun(afterRun));
            }
            return Tasks.allOf(runs);
        });
        pairings.add(done);
        return done;
    }

    /** Call after the last pairing has started. */
    CompletableFuture<KeyCounts> whenFull() {
        return Tasks.allOf(pairings).thenApply(done -> {
            List<Cells> full = new ArrayList<>();
            for (CompletableFuture<Cells> quarter : cells) {
                full.add(quarter.join());
            }
            return part.countsIn(full);
        });
    }
}
