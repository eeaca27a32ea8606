/** The commands that read ledgers. */
@NullMarked
package org.nqueens.cli.ledger;

import org.jspecify.annotations.NullMarked;
