/** Wording that the library shares with the command line. */
@NullMarked
package org.nqueens.internal.text;

import org.jspecify.annotations.NullMarked;
