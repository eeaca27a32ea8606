package org.nqueens.cli;

import org.nqueens.internal.simd.Simd;

/**
 * Loads the Vector API into a JVM that started without it. A manifest cannot add the module, and {@code
 * --add-modules} prints a warning that has no switch, so this calls a JDK-internal method that the manifest exports.
 */
final class IncubatorModule {
    private IncubatorModule() {}

    static void load() {
        try {
            Class.forName("jdk.internal.module.Modules")
                    .getMethod("loadModule", String.class)
                    .invoke(null, Simd.MODULE);
        } catch (ReflectiveOperationException | RuntimeException | LinkageError e) {
            // The chooser then finds the API missing, falls back to scalar code and says why.
        }
    }
}
