package org.nqueens.internal.tiles.join;

/**
 * The rows of {@link Cells} that one join fills.
 *
 * @param first the row for the tree's first key and the first group of probes
 * @param keys how many keys the tree has, whose rows follow that one
 * @param perGroup how far apart the rows of one key are from group to group
 */
public record Rows(int first, int keys, int perGroup) {
    int firstOf(int group) {
        return first + group * perGroup;
    }
}
