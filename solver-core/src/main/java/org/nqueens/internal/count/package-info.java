/** Carries out one count, with or without a ledger, or estimates it. */
@NullMarked
package org.nqueens.internal.count;

import org.jspecify.annotations.NullMarked;
