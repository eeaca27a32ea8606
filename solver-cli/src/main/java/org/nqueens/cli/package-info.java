/** The command line. Standard output holds results only; everything else goes to standard error. */
@NullMarked
package org.nqueens.cli;

import org.jspecify.annotations.NullMarked;
