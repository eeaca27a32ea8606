package org.nqueens.model;

/** An argument or a file is at fault, and the message says how to mend it. Any other exception is a failure. */
public class BadInputException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    /** Creates the exception. */
    public BadInputException(String message) {
        super(message);
    }

    /** Creates the exception, with what showed the fault as its cause. */
    public BadInputException(String message, Throwable cause) {
        super(message, cause);
    }
}
