package org.nqueens.internal.backtrack;

import org.nqueens.model.KernelKind;

/**
 * The two branch-free steps that advance a batch of search states by one queen.
 *
 * <p>A state is four masks: the free columns, the squares of its row that each diagonal direction attacks, and the
 * squares of that row still to try. A stack holds each mask in a field of its own, at the offsets below. For
 * listing, a state also has the two halves of its path, as {@link Paths} reads it.
 */
interface Batches {
    int MAX_BATCH = 512;
    int MAX_LANES = 8;

    /** A stack holds at most half a batch when a whole one arrives. Vectors reach a little past the end. */
    int FIELD = MAX_BATCH * 3 / 2 + 2 * MAX_LANES;

    /** Where a stack keeps its size. The gap before it keeps other threads' objects off the cache lines in use. */
    int SIZE = 32;

    int FREE = SIZE + 4;
    int LEFT = FREE + FIELD;
    int RIGHT = LEFT + FIELD;
    int TODO = RIGHT + FIELD;
    int STACK = TODO + FIELD + SIZE;
    int PATH_LOW = TODO + FIELD;
    int PATH_HIGH = PATH_LOW + FIELD;
    int STACK_WITH_PATHS = PATH_HIGH + FIELD + SIZE;

    /**
     * Places a queen on one square of each parent, and writes all of its child but the last mask, from index 0.
     * Keeps the parents that have more squares to try, and returns where they end.
     */
    int place(int[] parents, int from, int to, int[] newborn, boolean paths);

    /**
     * Pushes the children that may still succeed, and returns where the stack ends. Looking ahead costs less than
     * moving the states that it saves:
     *
     * <ul>
     *   <li>a child fails if a later row is full;
     *   <li>a free column that no later row can take must be filled now, and two cannot be;
     *   <li>a square that would take the next row's last square is not worth trying.
     * </ul>
     *
     * @param allowed the allowed squares, indexed by the number of rows that remain; none at index 0
     * @param rows how many rows remain, the children's own included
     */
    int pushSurvivors(int[] newborn, int count, int[] allowed, int rows, int[] stack, int at, boolean paths);

    KernelKind kind();
}
