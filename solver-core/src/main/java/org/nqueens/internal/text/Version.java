package org.nqueens.internal.text;

import org.nqueens.internal.io.Bundled;

/** The version of this build. It is a resource, since a manifest is lost on the module path and in shaded jars. */
public final class Version {
    private Version() {}

    public static String current() {
        return Bundled.text(Version.class, "version.txt").strip();
    }
}
