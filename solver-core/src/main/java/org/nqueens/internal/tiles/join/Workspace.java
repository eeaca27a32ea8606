package org.nqueens.internal.tiles.join;

import org.nqueens.internal.tiles.lattice.Coding;
import org.nqueens.internal.tiles.lattice.Frame;
import org.nqueens.internal.tiles.lattice.Placements;
import org.nqueens.internal.tiles.lattice.Placer;

/** The arrays that belong to a thread, and not to a piece. A task may use them only until it ends. */
public final class Workspace {
    public final Join join;
    final Placer treePlacer;
    final Placer probePlacer;
    final Placements placed = new Placements();

    public Workspace(Loops loops, int side, int mostProbes, int scratchBytes) {
        this.join = new Join(loops, side, mostProbes, scratchBytes);
        this.treePlacer = new Placer(Frame.ofTree(side), Coding.LINES);
        this.probePlacer = new Placer(Frame.ofProbes(side), Coding.LINES);
    }
}
