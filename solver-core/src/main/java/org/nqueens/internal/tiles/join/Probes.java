package org.nqueens.internal.tiles.join;

/**
 * The probes of some keys, as {@link Probe} writes them. They are cut into <em>segments</em>, each within one group and
 * one set of rows. The arrays are their lister's, and last until it lists again.
 *
 * @param starts where each segment starts, and where the last one ends
 * @param rows each segment's rows
 * @param groups each segment's group
 * @param columns every column that a probe may have
 * @param endKey the key after the last
 */
@SuppressWarnings("ArrayRecordComponent") // They are never compared.
record Probes(long[] codes, int[] starts, int[] rows, int[] groups, int segments, int columns, int endKey) {}
