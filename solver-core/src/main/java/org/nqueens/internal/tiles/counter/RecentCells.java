package org.nqueens.internal.tiles.counter;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.nqueens.internal.tiles.join.Cells;

/** Keeps the cells of the colours that neighbouring pieces share, and drops those used longest ago. Its caller guards it. */
final class RecentCells {
    private final Map<List<Quarter>, Kept> kept = new LinkedHashMap<>(16, 0.75f, true);
    private long bytes;

    private record Kept(CompletableFuture<List<Cells>> cells, long bytes) {}

    @Nullable
    CompletableFuture<List<Cells>> find(Colour colour) {
        Kept found = colour.sharers() > 1 ? kept.get(colour.quarters()) : null;
        return found == null ? null : found.cells;
    }

    /** The cells may still be being filled. The newest stay even if they do not fit the room. */
    void keep(Colour colour, CompletableFuture<List<Cells>> cells, long room) {
        for (Iterator<Kept> oldest = kept.values().iterator();
                oldest.hasNext() && bytes + colour.cellBytes() > room; ) {
            bytes -= oldest.next().bytes;
            oldest.remove();
        }
        kept.put(colour.quarters(), new Kept(cells, colour.cellBytes()));
        bytes += colour.cellBytes();
    }

    long bytes() {
        return bytes;
    }
}
