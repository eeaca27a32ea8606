package org.nqueens.internal.tiles.keys;

/**
 * A piece as a part of a unit.
 *
 * @param share its share of the unit's cost
 * @param treeUses about how many pieces of a whole count use each of its trees, for estimates
 * @param isRuledOut whether a bound shows it to be worth 0; an audit counts it all the same
 */
public record Job(Piece piece, double share, int treeUses, boolean isRuledOut) {}
