/** Reads the notations that people use for placements and boards. docs/solutions.md states the rules. */
@NullMarked
package org.nqueens.cli.notation;

import org.jspecify.annotations.NullMarked;
