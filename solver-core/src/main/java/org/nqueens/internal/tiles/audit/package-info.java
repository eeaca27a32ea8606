/** Plain counts for audits. Nothing here may use a tree, a shape or a vector. */
@NullMarked
package org.nqueens.internal.tiles.audit;

import org.jspecify.annotations.NullMarked;
