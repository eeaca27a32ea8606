package org.nqueens.model;

/** Two numbers that must be equal are not, which means a fault in the hardware, the JVM or this library. */
public final class CountMismatchException extends CountFailedException {
    private static final long serialVersionUID = 1L;

    /** Creates the exception, with a message that shows both numbers. */
    public CountMismatchException(String message) {
        super(message);
    }
}
