/** The settings that the public entry points gather. */
@NullMarked
package org.nqueens.internal.request;

import org.jspecify.annotations.NullMarked;
