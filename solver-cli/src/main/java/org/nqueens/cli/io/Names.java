package org.nqueens.cli.io;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;
import org.nqueens.model.Board;

/** The library's values in the user's words. */
public final class Names {
    private Names() {}

    public static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Rounded down, so that unfinished work never reads as 100%. */
    public static String share(double fraction) {
        BigDecimal percent = BigDecimal.valueOf(fraction).movePointRight(2);
        return (fraction < 1e-3
                                ? percent.round(new MathContext(2)).stripTrailingZeros()
                                : percent.setScale(1, RoundingMode.DOWN))
                        .toPlainString()
                + "%";
    }

    /** What is counted. */
    public static String of(Board board) {
        return board.isEmpty() ? "N = " + board.size() : board.toString();
    }

    public static String agreement(boolean matchesPublished) {
        return matchesPublished ? "it matches the published total" : "no total is published";
    }
}
