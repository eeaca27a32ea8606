/** Works on the ledgers that a count has saved: adds them up, merges them and audits them. */
@NullMarked
package org.nqueens.internal.saved;

import org.jspecify.annotations.NullMarked;
