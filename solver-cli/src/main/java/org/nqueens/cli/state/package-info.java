/** The folder in which long counts save themselves. */
@NullMarked
package org.nqueens.cli.state;

import org.jspecify.annotations.NullMarked;
