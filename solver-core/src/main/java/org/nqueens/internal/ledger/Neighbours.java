package org.nqueens.internal.ledger;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.nqueens.internal.plan.Meter;
import org.nqueens.model.BadInputException;
import org.nqueens.model.Board;

/** Finds the shards' ledgers beside a new one. It reads only their starts, as a folder may hold thousands. */
public final class Neighbours {
    /** A ledger that was begun as one of so many shards. */
    public record Neighbour(Path file, Header header, int shards) {}

    private Neighbours() {}

    /** Those for this board, by name. What cannot be read is passed over, for a merge to report. */
    public static List<Neighbour> of(Path ledger, Board board, Meter meter) {
        List<Neighbour> found = new ArrayList<>();
        Path folder = Objects.requireNonNullElse(ledger.getParent(), Path.of(""));
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
            for (Path file : files) {
                meter.poll();
                read(file).filter(shard -> shard.header.board().equals(board)).ifPresent(found::add);
            }
        } catch (IOException | DirectoryIteratorException e) {
            // A folder may be open to writing and not to listing.
        }
        found.sort(Comparator.comparing(Neighbour::file));
        return found;
    }

    private static Optional<Neighbour> read(Path file) {
        Ledger start = new Ledger();
        try {
            LedgerReader.readStart(file, start);
        } catch (IOException | BadInputException e) {
            return Optional.empty();
        }
        int shards =
                start.runs().stream().mapToInt(run -> run.shard().count()).max().orElse(1);
        return start.header().filter(header -> shards > 1).map(header -> new Neighbour(file, header, shards));
    }
}
