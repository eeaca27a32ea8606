package org.nqueens.cli.notation;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A comment runs from # or // to the end of the line, unless the # is a square of a drawing or a number's sign. */
final class Comments {
    private static final Pattern COMMENT = Pattern.compile("(?<!\\S)#(?! ?\\d)|(?<!\\S|\\p{L} )#");
    private static final Pattern AFTER_ROW = Pattern.compile(" #[^#]*?\\w\\w");

    /** What a spreadsheet writes in a cell that failed. It would pass for a comment, and hide the placement. */
    private static final Pattern FAILED_CELL = Pattern.compile("#(N/A|[A-Z]++(/0)?[!?]|##[,;][\\d#])");

    private Comments() {}

    static String remove(long line, String whole) {
        int slashes = whole.indexOf("//");
        String text = slashes < 0 ? whole : whole.substring(0, slashes);
        if (text.indexOf('#') < 0) {
            return text;
        }
        if (FAILED_CELL.matcher(text).find()) {
            throw new BadLine(line, "a cell holds a spreadsheet's error; mend it");
        }
        String row = before(AFTER_ROW, text);
        return DrawnLine.of(row, /* isBoard= */ false) == null ? before(COMMENT, text) : row;
    }

    private static String before(Pattern comment, String text) {
        Matcher start = comment.matcher(text);
        return start.find() ? text.substring(0, start.start()) : text;
    }
}
