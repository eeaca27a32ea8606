/** Files of finished units: their format, and reading, locking and saving them. docs/ledger.md has the format. */
@NullMarked
package org.nqueens.internal.ledger;

import org.jspecify.annotations.NullMarked;
