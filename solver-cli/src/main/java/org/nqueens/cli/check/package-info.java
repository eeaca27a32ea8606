/** The command that judges placements. */
@NullMarked
package org.nqueens.cli.check;

import org.jspecify.annotations.NullMarked;
