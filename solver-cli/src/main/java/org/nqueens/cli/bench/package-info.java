/** The commands that benchmark, report and compare. */
@NullMarked
package org.nqueens.cli.bench;

import org.jspecify.annotations.NullMarked;
