package org.nqueens.cli.notation;

import org.jspecify.annotations.Nullable;

/**
 * What the user has said of an input, to settle what it leaves open.
 *
 * @param base the number of the first row and column
 * @param header whether a line such as {@code 0,1,2,3} is a header, if that was said
 * @param numbered whether each list of columns starts with its own number
 * @param isBoard whether it is a board to complete, in which {@code x} is always a blocked square
 * @param size N, or 0 if it is not known
 */
public record Reading(int base, @Nullable Boolean header, boolean numbered, boolean isBoard, int size) {
    /** N for a list of so many squares. Only a whole solution tells it by its length. */
    int sizeFor(long line, int squares) {
        if (isBoard && size == 0) {
            throw new BadLine(line, "a list of squares does not tell the board's size; give N too");
        }
        return isBoard ? size : squares;
    }
}
