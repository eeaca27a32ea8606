package org.nqueens.internal.tiles.join;

import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.nqueens.internal.plan.Meter;
import org.nqueens.internal.tiles.lattice.Lattice;

/**
 * The trees and probes that all workers of a run share. It drops the least recently used, and makes nobody wait.
 * Thread-safe.
 */
public final class Cache {
    /** A tree varies with the queens of its probes, which limit its lines. Probes vary with their first key, negated. */
    private record Name(Lattice lattice, int variant) {
        // A record's own versions take tens of milliseconds to link.
        @Override
        public int hashCode() {
            return lattice.hashCode() + variant;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Name that && variant == that.variant && lattice.equals(that.lattice);
        }
    }

    private final long budget;
    private final Map<Name, Cacheable> entries = new LinkedHashMap<>(64, 0.75f, true);
    private final Set<Name> underWay = new HashSet<>();
    private long bytes;
    private long treesBuilt;

    public Cache(long budgetBytes) {
        this.budget = budgetBytes;
    }

    /**
     * Finds the tree or builds it.
     *
     * @param canReturnLater whether the caller has other work to do while another thread builds this tree; if not, it
     *     builds one of its own, which takes no longer than waiting might
     * @return nothing if it is to return later
     */
    public @Nullable Tree tree(
            Lattice lattice, Lattice probes, TreeBuilder builder, boolean canReturnLater, Meter meter) {
        Name name = new Name(lattice, probes.queens());
        synchronized (this) {
            Tree tree = (Tree) entries.get(name);
            if (tree != null || (!underWay.add(name) && canReturnLater)) {
                return tree;
            }
            treesBuilt++;
        }
        Tree built = null;
        try {
            built = builder.build(lattice, probes, meter);
            return built;
        } finally {
            finish(name, built);
        }
    }

    /** Finds or lists the probes of the lattice from a key on. */
    Probes probes(Lattice lattice, int firstKey, ProbeLister lister, Meter meter) {
        Name name = new Name(lattice, -1 - firstKey);
        Probes probes;
        synchronized (this) {
            probes = (Probes) entries.get(name);
        }
        if (probes == null) {
            probes = lister.list(lattice, firstKey, meter);
            finish(name, probes);
        }
        return probes;
    }

    private synchronized void finish(Name name, @Nullable Cacheable entry) {
        underWay.remove(name);
        if (entry != null && entry.bytes() <= budget && entries.putIfAbsent(name, entry) == null) {
            bytes += entry.bytes();
            for (Iterator<Cacheable> oldest = entries.values().iterator(); bytes > budget; oldest.remove()) {
                bytes -= oldest.next().bytes();
            }
        }
    }

    public synchronized long bytes() {
        return bytes;
    }

    public synchronized long treesBuilt() {
        return treesBuilt;
    }
}
