package org.nqueens.internal.tiles;

import org.nqueens.internal.plan.Meter;

/** Gets one kernel its panels, from the shared cache or by building them. */
final class Panels {
    interface User {
        void use(Panel panel, double share);
    }

    interface PairUser {
        void use(Panel first, Panel second, double share);
    }

    private final PanelCache cache;
    private final Placements buffer;
    private final LineTables.Layout layout;

    Panels(PanelCache cache, Placements buffer, LineTables.Layout layout) {
        this.cache = cache;
        this.buffer = buffer;
        this.layout = layout;
    }

    /** Hands over the panels of a colour's two lattices, laid out for the method. */
    void forEachPair(Colour colour, Method method, double share, Meter meter, PairUser user) {
        boolean dense = method == Method.DENSE;
        forEach(
                colour.first().lattice(),
                dense,
                share,
                meter,
                (first, firstShare) -> forEach(
                        colour.second().lattice(),
                        dense,
                        firstShare,
                        meter,
                        (second, bothShare) -> user.use(first, second, bothShare)));
    }

    /**
     * Hands over a lattice's placements: as one panel, or as several in turn if they pass the limit. Only whole
     * ones are cached. The user may ask for another lattice meanwhile.
     */
    void forEach(Lattice lattice, boolean dense, double share, Meter meter, User user) {
        Panel cached = cache.get(lattice, dense);
        if (cached != null) {
            user.use(cached, share);
            return;
        }
        buffer.find(lattice, meter, (found, number, isLast) -> {
            Panel panel = dense ? new DensePanel(found, layout.words(), meter) : new SparsePanel(found, layout, meter);
            if (number == 0 && isLast) {
                cache.put(lattice, panel);
            }
            // How many will follow is unknown, so each but the last takes half of the share that is left.
            user.use(panel, Math.scalb(share, isLast ? -number : -number - 1));
        });
    }
}
