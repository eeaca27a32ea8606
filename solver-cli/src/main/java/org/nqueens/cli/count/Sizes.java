package org.nqueens.cli.count;

import org.nqueens.cli.options.Values;
import org.nqueens.model.Limit;
import picocli.CommandLine.ITypeConverter;

/** One board size, or an inclusive range such as {@code 4..6}. Even {@code 8..8} prints as a range. */
record Sizes(int first, int last, boolean isRange) {
    /** picocli asks for this, and a record's own version takes tens of milliseconds to link. */
    @Override
    public String toString() {
        return isRange ? first + ".." + last : Integer.toString(first);
    }

    static final class Converter implements ITypeConverter<Sizes> {
        @Override
        public Sizes convert(String text) {
            String[] ends = text.split("\\.\\.", 2);
            if (text.startsWith("..") || text.endsWith("..")) {
                throw new Values.Expected("a range with both ends, as in 4..12");
            }
            int first = (int) Values.whole(ends[0], Limit.SIZE);
            int last = (int) Values.whole(ends[ends.length - 1], Limit.SIZE);
            if (first > last) {
                throw new Values.Expected("a range that runs forwards, as in " + last + ".." + first);
            }
            return new Sizes(first, last, ends.length > 1);
        }
    }
}
