package org.nqueens.internal.simd;

/**
 * Lets one worker run new vector code until it is compiled, while the others wait. Until then it is dozens of times
 * slower, and more workers would only fight over its profile counters and take cores from the compiler.
 */
public final class WarmUp {
    private volatile boolean done;

    /** Returns once some caller's exercise has run to its end. */
    public void once(Runnable exercise) {
        if (done) {
            return;
        }
        synchronized (this) {
            if (!done) {
                exercise.run();
                done = true;
            }
        }
    }
}
