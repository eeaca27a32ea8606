/** The streams, files, signals and exit codes through which commands meet their user. */
@NullMarked
package org.nqueens.cli.io;

import org.jspecify.annotations.NullMarked;
