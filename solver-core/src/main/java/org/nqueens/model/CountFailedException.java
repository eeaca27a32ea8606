package org.nqueens.model;

/** A count could not give an exact answer, so it gives none. */
public class CountFailedException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** Creates the exception. */
    public CountFailedException(String message) {
        super(message);
    }

    /** Creates the exception, with what stopped the count as its cause. */
    public CountFailedException(String message, Throwable cause) {
        super(message, cause);
    }
}
