package org.nqueens.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;

/** The launcher's argument file, for JVMs that something else starts. */
public final class JvmFlags {
    private JvmFlags() {}

    /** The flags of the form {@code -XX}, which a JVM other than HotSpot passes over in silence. */
    public static List<String> forAnyMachine() {
        try (InputStream in = Objects.requireNonNull(JvmFlags.class.getResourceAsStream("jvm.args"))) {
            return new String(in.readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> line.startsWith("-XX:"))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
