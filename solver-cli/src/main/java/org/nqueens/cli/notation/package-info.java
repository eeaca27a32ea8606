/** Reads the notations that people use for placements and boards. docs/solutions.md states the grammar. */
@NullMarked
package org.nqueens.cli.notation;

import org.jspecify.annotations.NullMarked;
