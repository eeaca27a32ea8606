/** The published counts, which check every answer that has one. */
@NullMarked
package org.nqueens.internal.published;

import org.jspecify.annotations.NullMarked;
