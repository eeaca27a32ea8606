package org.nqueens.internal.tiles.join;

/** Something that was built from a lattice. */
interface Cacheable {
    /** More than any budget, if it cannot be shared. */
    long bytes();
}
