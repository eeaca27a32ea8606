package org.nqueens.model;

/** A count was refused at its start, as it would not fit the heap or its budget. */
public final class HeapTooSmallException extends CountFailedException {
    private static final long serialVersionUID = 1L;

    private final long neededBytes;

    /** Creates the exception. */
    public HeapTooSmallException(String message, long neededBytes) {
        super(message);
        this.neededBytes = neededBytes;
    }

    /** Returns a heap or budget that is enough on the same threads. */
    public long neededBytes() {
        return neededBytes;
    }
}
