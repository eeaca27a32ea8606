package org.nqueens.internal.count;

import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.nqueens.model.Engine;
import org.nqueens.model.KernelKind;
import org.nqueens.model.Progress;

/** The settings of a count. The entry point changes only fresh copies, so a shared one never changes. */
public final class Request {
    public static final int MAX_THREADS = 4096;

    public final int n;
    public int threads = Math.min(MAX_THREADS, Runtime.getRuntime().availableProcessors());
    public Engine engine = Engine.AUTO;
    public KernelKind kernel = KernelKind.AUTO;
    public boolean unique;
    public Consumer<? super Progress> onProgress = progress -> {};
    public BooleanSupplier cancelled = () -> false;

    public Request(int n) {
        this.n = n;
    }

    public Request copy() {
        Request copy = new Request(n);
        copy.threads = threads;
        copy.engine = engine;
        copy.kernel = kernel;
        copy.unique = unique;
        copy.onProgress = onProgress;
        copy.cancelled = cancelled;
        return copy;
    }
}
