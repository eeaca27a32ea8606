package org.nqueens.internal.tiles;

/** Placements on one lattice, laid out for one kind of join. Immutable, so all workers share it. */
sealed interface Panel permits DensePanel, SparsePanel {
    int placements();

    long bytes();
}
