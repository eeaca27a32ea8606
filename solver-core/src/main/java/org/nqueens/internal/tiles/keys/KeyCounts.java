package org.nqueens.internal.tiles.keys;

/** How many ways each colour has to place its queens, for every key of a piece. */
public record KeyCounts(Piece piece, ColourCounts black, ColourCounts white) {}
