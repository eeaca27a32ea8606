package org.nqueens.cli.io;

import java.util.Locale;

/** The library's values in the user's words. */
public final class Names {
    private Names() {}

    public static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public static String agreement(boolean matchesPublished) {
        return matchesPublished ? "it matches the published total" : "no total is published";
    }
}
