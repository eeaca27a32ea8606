package org.nqueens.bench.gate;

import java.util.Locale;
import org.nqueens.model.Engine;

/** A count that both sides of a check are timed on. */
record TimedCount(Engine engine, int n) {
    String name() {
        return engine.name().toLowerCase(Locale.ROOT) + " " + n;
    }
}
