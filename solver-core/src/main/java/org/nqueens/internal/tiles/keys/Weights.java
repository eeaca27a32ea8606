package org.nqueens.internal.tiles.keys;

/**
 * How many keys of the whole board each key of a piece stands for. A weight depends only on a class of the key's rows
 * and a class of its columns, so that a kernel can add up many keys before it weighs them.
 */
public interface Weights {
    /** Classes are numbered from 0 to one less than this. */
    int CLASSES = 4;

    default int rowClass(int evenRows, int oddRows) {
        return 0;
    }

    default int columnClass(int evenColumns, int oddColumns) {
        return 0;
    }

    int of(int rowClass, int columnClass);
}
