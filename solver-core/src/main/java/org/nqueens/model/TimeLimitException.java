package org.nqueens.model;

import java.util.concurrent.CancellationException;

/** The time limit came. A count's finished units are in its checkpoint, from which the same call resumes. */
public final class TimeLimitException extends CancellationException {
    private static final long serialVersionUID = 1L;

    /** Creates the exception. */
    public TimeLimitException(String message) {
        super(message);
    }
}
