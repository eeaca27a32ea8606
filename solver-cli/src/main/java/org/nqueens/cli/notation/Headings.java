package org.nqueens.cli.notation;

import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Headings that count up, such as "Solution 1:" or "Answer: 1". Once one has had a placement under it, all must. */
final class Headings {
    private static final Pattern HEADING = Pattern.compile("\\W*+(\\p{L}++)[ :#]*+(\\d{1,9}+)([^\\w(]*+)(?:\\(.*)?");

    private final Consumer<String> warnings;
    private String word = "";
    private int number;

    /** The line of the last heading, for as long as a placement is owed to it. */
    private long owedOn;

    private boolean isSure;
    private boolean sawPlacement;

    Headings(Consumer<String> warnings) {
        this.warnings = warnings;
    }

    void see(long line, String prose) {
        Matcher heading = HEADING.matcher(prose);
        if (!heading.matches()) {
            return;
        }
        boolean isNext = heading.group(1).equals(word) && Integer.parseInt(heading.group(2)) == number + 1;
        // The first placement settles which lines are its headings.
        if (isNext || !sawPlacement) {
            isSure |= isNext;
            finish();
            word = heading.group(1);
            number = Integer.parseInt(heading.group(2));
            owedOn = line;
            isSure = isNext || heading.group(3).contains(":");
        }
    }

    void sawPlacement() {
        sawPlacement = true;
        owedOn = 0;
    }

    void finish() {
        if (owedOn > 0 && isSure) {
            BadLine empty = new BadLine(owedOn, "this numbered heading has no placement under it");
            if (sawPlacement) {
                throw empty;
            }
            warnings.accept(String.valueOf(empty.getMessage()));
        }
    }
}
