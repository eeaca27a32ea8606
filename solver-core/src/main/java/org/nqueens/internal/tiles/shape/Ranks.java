package org.nqueens.internal.tiles.shape;

/** Numbers the distinct sets that it is given, in ascending order. */
final class Ranks {
    private final long[] present;
    private final int[] before;

    Ranks(int lines) {
        present = new long[1 + (1 << lines) / Long.SIZE];
        before = new int[present.length];
    }

    static Ranks of(int lines, int[] sets) {
        Ranks ranks = new Ranks(lines);
        for (int set : sets) {
            ranks.add(set);
        }
        ranks.sets();
        return ranks;
    }

    void add(int set) {
        present[set >>> 6] |= 1L << set;
    }

    /** Ends the adding. */
    int[] sets() {
        int count = 0;
        for (int word = 0; word < present.length; word++) {
            before[word] = count;
            count += Long.bitCount(present[word]);
        }
        int[] sets = new int[count];
        for (int word = 0, at = 0; word < present.length; word++) {
            for (long rest = present[word]; rest != 0; rest &= rest - 1) {
                sets[at++] = word * Long.SIZE + Long.numberOfTrailingZeros(rest);
            }
        }
        return sets;
    }

    int of(int set) {
        return before[set >>> 6] + Long.bitCount(present[set >>> 6] & ((1L << set) - 1));
    }
}
