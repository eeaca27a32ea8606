/** The commands that count, or estimate a count. */
@NullMarked
package org.nqueens.cli.count;

import org.jspecify.annotations.NullMarked;
