package org.nqueens.internal.tiles.join;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.atomic.LongAdder;
import org.jspecify.annotations.Nullable;
import org.nqueens.internal.plan.Meter;
import org.nqueens.internal.tiles.lattice.Lattice;

/**
 * The trees and probes that all workers of a run share. For room it drops the least recently used, but none that is in
 * use, as that would free nothing. Thread-safe.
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

    private static final class Entry {
        final Steps steps = new Steps();
        volatile @Nullable Object value;
        long bytes;
        int users;
    }

    private final long budget;
    private final Map<Name, Entry> entries = new LinkedHashMap<>(64, 0.75f, true);
    private final LongAdder treesBuilt = new LongAdder();
    private long bytes;
    private long bytesInUse;

    public Cache(long budgetBytes) {
        this.budget = budgetBytes;
    }

    /** Keeps an entry in the cache until it is closed. The first to ask for one is its owner, and makes it. */
    public final class Hold implements AutoCloseable {
        private final Name name;
        private final Entry entry;
        private boolean isOwner;

        private Hold(Name name) {
            this.name = name;
            synchronized (Cache.this) {
                Entry found = entries.get(name);
                isOwner = found == null;
                entry = found == null ? new Entry() : found;
                entries.put(name, entry);
                bytesInUse += entry.users++ == 0 ? entry.bytes : 0;
            }
        }

        public boolean isUnderWayElsewhere() {
            return !isOwner && entry.value == null;
        }

        /** Finds the tree, builds it, or helps its owner. One of more bytes than are named, or than fit, is only lent. */
        public Tree tree(Lattice probes, TreeBuilder builder, double mostBytes, Meter meter) {
            Tree tree;
            if (isOwner) {
                treesBuilt.increment();
                tree = builder.build(
                        name.lattice, probes, entry.steps, size -> size <= mostBytes && reserve(size), meter);
                finish(tree);
            } else {
                entry.steps.help(builder.tools, meter);
                tree = (Tree) entry.value;
            }
            if (tree != null) {
                return tree;
            }
            treesBuilt.increment();
            return builder.lend(name.lattice, probes, meter);
        }

        /** What the entry takes of the cache, once it is made. */
        public long bytes() {
            return entry.bytes;
        }

        private boolean reserve(long size) {
            synchronized (Cache.this) {
                if (bytesInUse + size > budget) {
                    return false;
                }
                resize(size);
                for (Iterator<Entry> oldest = entries.values().iterator(); bytes > budget; ) {
                    Entry other = oldest.next();
                    if (other.users == 0) {
                        bytes -= other.bytes;
                        oldest.remove();
                    }
                }
                return true;
            }
        }

        private void resize(long size) {
            bytes += size - entry.bytes;
            bytesInUse += size - entry.bytes;
            entry.bytes = size;
        }

        /** Shares what there is room for, and sends any helpers on. */
        private void finish(@Nullable Object value) {
            synchronized (Cache.this) {
                if (value != null && entry.bytes > 0) {
                    entry.value = value;
                } else {
                    resize(0);
                    entries.remove(name);
                }
            }
            isOwner = false;
            entry.steps.close();
        }

        @Override
        public void close() {
            if (isOwner) {
                finish(null);
            }
            synchronized (Cache.this) {
                bytesInUse -= --entry.users == 0 ? entry.bytes : 0;
            }
        }
    }

    public Hold holdTree(Lattice lattice, int probeQueens) {
        return new Hold(new Name(lattice, probeQueens));
    }

    /** Finds or lists the probes of the lattice from a key on. They are too quick to list to be worth helping with. */
    Probes probes(Lattice lattice, int firstKey, ProbeLister lister, Meter meter) {
        try (Hold hold = new Hold(new Name(lattice, -1 - firstKey))) {
            Probes probes = hold.entry.value instanceof Probes found ? found : lister.list(lattice, firstKey, meter);
            if (hold.isOwner && hold.reserve(probes.bytes())) {
                hold.finish(probes);
            }
            return probes;
        }
    }

    public synchronized long bytes() {
        return bytes;
    }

    public long treesBuilt() {
        return treesBuilt.sum();
    }
}
