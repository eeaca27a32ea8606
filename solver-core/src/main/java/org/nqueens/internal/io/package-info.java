/** Handling of files that the library shares with the command line. */
@NullMarked
package org.nqueens.internal.io;

import org.jspecify.annotations.NullMarked;
