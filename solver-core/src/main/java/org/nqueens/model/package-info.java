/** The values that the library takes and returns. Its interfaces are not for users to implement. */
@NullMarked
package org.nqueens.model;

import org.jspecify.annotations.NullMarked;
