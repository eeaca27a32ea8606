package org.nqueens.internal.tiles.plan1;

import java.util.Arrays;
import org.nqueens.internal.tiles.keys.SetList;

/** A stretch of one list of the {@link SetTable}: sets of rows or of columns, all of one parity. Immutable. */
final class Sets {
    final int lines;
    final int size;
    final int sum;

    /** The least and the most spread of any set here. */
    final int leastSpread;

    final int mostSpread;
    private final int[] list;
    private final int from;
    private final int to;

    private Sets(int lines, int size, int sum, int from, int to) {
        this.lines = lines;
        this.size = size;
        this.sum = sum;
        this.list = SetTable.list(lines, size, sum);
        this.from = from;
        this.to = to;
        this.leastSpread = SetTable.spread(list[from]);
        this.mostSpread = SetTable.spread(list[to - 1]);
    }

    static Sets all(int lines, int size, int sum) {
        return new Sets(lines, size, sum, 0, SetTable.list(lines, size, sum).length);
    }

    int count() {
        return to - from;
    }

    SetList asList() {
        return SetList.of(lines, Arrays.copyOfRange(list, from, to));
    }

    /** One of {@code parts} nearly equal stretches. There are at most as many parts as sets. */
    Sets part(int part, int parts) {
        return new Sets(lines, size, sum, from + count() * part / parts, from + count() * (part + 1) / parts);
    }
}
