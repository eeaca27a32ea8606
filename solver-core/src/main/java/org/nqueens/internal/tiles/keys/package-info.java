/** What is counted: lists of sets of lines, and the pieces that four such lists make. */
@NullMarked
package org.nqueens.internal.tiles.keys;

import org.jspecify.annotations.NullMarked;
