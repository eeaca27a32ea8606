package org.nqueens.internal.tiles.keys;

/** The lines that the queens on black squares take, as four sets of one size. White's queens take the others. */
public record Key(int evenRows, int oddRows, int evenColumns, int oddColumns) {}
