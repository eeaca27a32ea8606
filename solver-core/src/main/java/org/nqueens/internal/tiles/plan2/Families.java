package org.nqueens.internal.tiles.plan2;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * The sets of one size, in families that no symmetry of the board and no sliding takes a set out of. A family is a
 * <em>bracelet</em>: a set with all its rotations and their mirror images. Where flipping the board swaps a set for its
 * complement of the same size, it is the two bracelets together. Families are ordered by how many sets they have, and
 * then by their least sets. Immutable.
 */
public final class Families {
    final int lines;
    private final List<int[]> families = new ArrayList<>();

    /** How many sets come before each family, and how many there are in all. */
    private final int[] before;

    Families(int lines, int size, boolean withComplements) {
        this.lines = lines;
        int all = (1 << lines) - 1;
        boolean[] seen = new boolean[all + 1];
        for (int set = 0; set <= all; set++) {
            if (Integer.bitCount(set) == size && !seen[set]) {
                int[] family = new int[4 * lines + 2];
                int count = addBracelet(set, seen, family, 0);
                count = withComplements ? addBracelet(set ^ all, seen, family, count) : count;
                Arrays.sort(family, 0, count);
                families.add(Arrays.copyOf(family, count));
            }
        }
        families.sort(Comparator.comparingInt(family -> family.length));
        before = new int[families.size() + 1];
        for (int i = 0; i < families.size(); i++) {
            before[i + 1] = before[i] + families.get(i).length;
        }
    }

    private int addBracelet(int first, boolean[] seen, int[] family, int at) {
        int count = at;
        for (int turn = 0, set = first; turn <= lines; turn++, set = rotated(set, lines)) {
            for (int image : new int[] {set, mirrored(set, lines)}) {
                if (!seen[image]) {
                    seen[image] = true;
                    family[count++] = image;
                }
            }
        }
        return count;
    }

    static int mirrored(int set, int lines) {
        return Integer.reverse(set) >>> (Integer.SIZE - lines);
    }

    private static int rotated(int set, int lines) {
        return set >> 1 | (set & 1) << (lines - 1);
    }

    /** The least set of this one's bracelet. */
    public static int bracelet(int set, int lines) {
        int least = set;
        for (int turn = 0, image = set; turn < lines; turn++, image = rotated(image, lines)) {
            least = Math.min(least, Math.min(image, mirrored(image, lines)));
        }
        return least;
    }

    int count() {
        return families.size();
    }

    int sets(int from, int to) {
        return before[to] - before[from];
    }

    List<int[]> stretch(int from, int to) {
        return families.subList(from, to);
    }

    /**
     * Cuts the first families into the fewest lists that average at most {@code listSets} sets. Of k lists, list i ends
     * with the first family that brings the sets to i / k of all.
     *
     * @return where each list starts, and where the last one ends
     */
    int[] cut(int end, int listSets) {
        int lists = (before[end] + listSets - 1) / listSets;
        int[] starts = new int[lists + 1];
        int made = 0;
        for (int to = 1; to <= end; to++) {
            if (before[to] * lists >= before[end] * (made + 1)) {
                starts[++made] = to;
            }
        }
        return Arrays.copyOf(starts, made + 1);
    }
}
