package org.nqueens.cli.notation;

import org.jspecify.annotations.Nullable;

/**
 * What the user has said of an input, to settle what it leaves open.
 *
 * @param base the number of the first row and column
 * @param header whether a line such as {@code 0,1,2,3} is a header, if that was said
 * @param numbered whether each list of columns starts with its own number
 * @param isTyped whether it was typed as arguments, so that {@code 0 1 0 0} starts no matrix
 */
public record Reading(int base, @Nullable Boolean header, boolean numbered, boolean isTyped) {}
