package org.nqueens.internal.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The microseconds of each unit in a real count. */
public record RecordedCount(String plan, int n, List<Long> micros) {
    public static Stream<RecordedCount> all() throws IOException {
        return Files.readAllLines(Path.of("src/test/resources/org/nqueens/internal/run/unit-times.txt")).stream()
                .map(line -> line.split(" ", -1))
                .map(words -> new RecordedCount(
                        words[0],
                        Integer.parseInt(words[1]),
                        Stream.of(words).skip(2).map(Long::valueOf).toList()));
    }

    @Override
    public String toString() {
        return plan + " " + n;
    }
}
