package org.nqueens.internal.tiles.counter;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.nqueens.internal.tiles.join.Tree;
import org.nqueens.internal.tiles.lattice.Lattice;

/**
 * The trees that are in use or being built, and as many others as there is room for. It drops the one that was used longest
 * ago. Its caller guards it.
 */
final class TreeCache {
    /** A tree varies with the queens of its probes, which limit its lines. */
    private record Name(Lattice lattice, int probeQueens) {
        static Name of(Pairing pairing) {
            return new Name(pairing.tree(), pairing.quarter().probes().queens());
        }

        // A record's own versions take tens of milliseconds to link.
        @Override
        public int hashCode() {
            return lattice.hashCode() + probeQueens;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Name that && probeQueens == that.probeQueens && lattice.equals(that.lattice);
        }
    }

    /** A tree and its room. */
    static final class Entry {
        final CompletableFuture<Tree> tree;
        private long bytes;
        private int users;

        private Entry(CompletableFuture<Tree> tree, long bytes) {
            this.tree = tree;
            this.bytes = bytes;
        }
    }

    private final Map<Name, Entry> entries = new LinkedHashMap<>(64, 0.75f, true);
    private long bytes;
    private long bytesInUse;
    private long built;

    /** What the trees in use would take with this one. */
    long bytesInUseWith(Pairing pairing) {
        Entry entry = entries.get(Name.of(pairing));
        return bytesInUse + (entry == null ? pairing.peakBytes() : entry.users == 0 ? entry.bytes : 0);
    }

    /** Keeps the tree until it is released. Unused trees make way for it, as far as the room demands. */
    Entry use(Pairing pairing, long room, Supplier<CompletableFuture<Tree>> builder) {
        Name name = Name.of(pairing);
        Entry entry = entries.get(name);
        if (entry == null) {
            shrinkTo(room - pairing.peakBytes());
            entry = new Entry(builder.get(), pairing.peakBytes());
            entries.put(name, entry);
            bytes += entry.bytes;
            built++;
        }
        bytesInUse += entry.users++ == 0 ? entry.bytes : 0;
        shrinkTo(room);
        return entry;
    }

    /** Gives back what was set aside for building a tree that is in use. */
    void noteSize(Entry entry, Tree tree) {
        long change = Tree.bytesOf(tree.planes().length) - entry.bytes;
        entry.bytes += change;
        bytes += change;
        bytesInUse += change;
    }

    void release(Entry entry) {
        bytesInUse -= --entry.users == 0 ? entry.bytes : 0;
    }

    /**
     * Unused trees get only half of the room that is left. G1 gives a large array whole regions, so one may take twice its
     * size, and it never moves one, so cells need gaps between them.
     */
    private void shrinkTo(long room) {
        long most = (room + bytesInUse) / 2;
        for (Iterator<Entry> oldest = entries.values().iterator(); bytes > most && oldest.hasNext(); ) {
            Entry entry = oldest.next();
            if (entry.users == 0) {
                bytes -= entry.bytes;
                oldest.remove();
            }
        }
    }

    long treesBuilt() {
        return built;
    }
}
