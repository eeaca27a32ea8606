/** What all commands share: their base, common options, and the conversion of values. */
@NullMarked
package org.nqueens.cli.options;

import org.jspecify.annotations.NullMarked;
