/**
 * What is counted. A <em>set</em> is a bitmask of even or of odd lines, and a <em>word</em> is the even and the odd set of one
 * direction. Words of one <em>class</em> weigh alike. A <em>job</em> is a piece as a part of a unit.
 *
 * <p>{@link org.nqueens.internal.tiles.keys.KeyCounter} is the engine's one seam: a piece goes in, and both colours' counts
 * for each key come out.
 */
@NullMarked
package org.nqueens.internal.tiles.keys;

import org.jspecify.annotations.NullMarked;
