/** The commands that write solutions. */
@NullMarked
package org.nqueens.cli.solutions;

import org.jspecify.annotations.NullMarked;
