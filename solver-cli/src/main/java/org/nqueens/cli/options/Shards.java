package org.nqueens.cli.options;

import java.util.BitSet;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.nqueens.model.Limit;
import picocli.CommandLine.ITypeConverter;

/** Some of {@code count} shards, which are written as {@code sbatch --array} takes them: 3,7-9/16. */
public record Shards(List<Integer> numbers, int count) {
    /** Reads them. */
    public static final class Converter implements ITypeConverter<Shards> {
        @Override
        public Shards convert(String text) {
            if (!text.matches("N(-N)?+(,N(-N)?+)*+/N".replace("N", "0*[0-9]{1,9}"))) {
                throw new Values.Expected("one or more shards and their number, as in 3/16, 2-3/4 or 2,5/8");
            }
            String[] parts = text.split("/", 2);
            int count = (int) Values.whole(parts[1], Limit.SHARDS);
            BitSet numbers = new BitSet();
            for (String range : parts[0].split(",", -1)) {
                int[] ends = Stream.of(range.split("-", 2))
                        .mapToInt(Integer::parseInt)
                        .toArray();
                int last = ends[ends.length - 1];
                if (ends[0] < 1 || ends[0] > last || last > count) {
                    throw new Values.Expected(
                            "shards that are numbered from 1 to " + count + ", in ranges that run forwards");
                }
                numbers.set(ends[0], last + 1);
            }
            return new Shards(numbers.stream().boxed().toList(), count);
        }
    }

    /** The numbers must be in order. */
    public static String ranges(List<Integer> shards) {
        StringJoiner ranges = new StringJoiner(",");
        for (int from = 0, to = 1; from < shards.size(); from = to++) {
            int first = shards.get(from);
            while (to < shards.size() && shards.get(to) == first + to - from) {
                to++;
            }
            ranges.add(to == from + 1 ? Integer.toString(first) : first + "-" + shards.get(to - 1));
        }
        return ranges.toString();
    }
}
