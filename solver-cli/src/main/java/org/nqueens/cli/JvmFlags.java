package org.nqueens.cli;

import java.util.List;
import org.nqueens.internal.io.Bundled;

/** The launcher's argument file, for JVMs that something else starts. */
public final class JvmFlags {
    private JvmFlags() {}

    /** The flags of the form {@code -XX}, which a JVM other than HotSpot passes over in silence. */
    public static List<String> forAnyMachine() {
        return Bundled.text(JvmFlags.class, "jvm.args")
                .lines()
                .filter(line -> line.startsWith("-XX:"))
                .toList();
    }
}
