package org.nqueens.internal.tiles.keys;

/**
 * A piece as a part of a unit.
 *
 * @param share its share of the unit's cost
 * @param treeUses about how many pieces of a whole count use each of its trees
 * @param whiteGap after how many pieces one of white's trees is wanted again
 * @param isRuledOut whether a bound shows it to be worth 0; an audit counts it all the same
 */
public record Job(Piece piece, double share, int treeUses, int whiteGap, boolean isRuledOut) {}
