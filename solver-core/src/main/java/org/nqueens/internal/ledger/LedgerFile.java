package org.nqueens.internal.ledger;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedByInterruptException;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.nqueens.internal.io.IoErrors;
import org.nqueens.internal.io.RealPaths;
import org.nqueens.internal.plan.Meter;
import org.nqueens.model.BadInputException;

/**
 * A ledger's file, held by its one writer. It only grows, except that a torn last record is cut off, so a crash at
 * any moment leaves a file that opens. Nothing is written before {@link #begin}.
 */
public final class LedgerFile implements AutoCloseable {
    private static final int CHARS_PER_WRITE = 1 << 22;

    private final Path name;
    private final Path path;
    private final Consumer<String> warnings;
    private @Nullable LedgerLock lock;

    /** Why there is no lock. A finished ledger in a folder that cannot be written must still be read. */
    private @Nullable IOException unwritable;

    private LedgerReader.End end = new LedgerReader.End(0, false);
    private boolean hasHeader;
    private long length;

    private LedgerFile(Path name, Path path, Consumer<String> warnings) {
        this.name = name;
        this.path = path;
        this.warnings = warnings;
    }

    /**
     * Takes the lock.
     *
     * @throws BadInputException if the file is no ledger, or is in use
     * @throws UncheckedIOException if the path cannot hold a ledger
     */
    public static LedgerFile open(Path name, Consumer<String> warnings) {
        return open(name, LedgerLock.Locker.SYSTEM, warnings);
    }

    static LedgerFile open(Path name, LedgerLock.Locker locker, Consumer<String> warnings) {
        LedgerFile file;
        try {
            if (Files.exists(name) && !Files.isRegularFile(name)) {
                throw new FileSystemException(
                        null, null, Files.isDirectory(name) ? "it is a folder" : "it is not a regular file");
            }
            file = new LedgerFile(name, RealPaths.of(name), warnings);
        } catch (IOException e) {
            throw IoErrors.cannot("write", name, e);
        }
        try {
            // No lock file is left beside a file that is none of ours.
            LedgerReader.readStart(name, new Ledger());
        } catch (IOException e) {
            throw IoErrors.cannot("read", name, e);
        }
        try {
            file.lock = LedgerLock.take(file.path, locker, warnings);
        } catch (IOException e) {
            file.unwritable = e;
        }
        return file;
    }

    public Ledger read(Meter meter) {
        Ledger ledger = new Ledger();
        try {
            if (Files.exists(path)) {
                end = new LedgerReader(name, ledger, warnings).read(meter);
            }
        } catch (IOException e) {
            throw failure("read", e);
        }
        hasHeader = ledger.header().isPresent();
        return ledger;
    }

    /** Readies the file for more records of the count that it was read to hold, or of any if it was empty. */
    Format begin(Header header) {
        Format format = new Format(header);
        if (unwritable != null) {
            throw IoErrors.cannot("write", name + " or its lock, " + LedgerLock.fileOf(path), unwritable);
        }
        try (FileChannel channel = FileChannel.open(path, CREATE, WRITE)) {
            length = channel.truncate(hasHeader ? end.length() : 0).size();
        } catch (IOException e) {
            throw failure("write", e);
        }
        append(!hasHeader ? format.headerLine() : end.lacksLineEnd() ? "\n" : "");
        syncFolder();
        return format;
    }

    /** A new file's name is durable only once its folder is. */
    private void syncFolder() {
        try (FileChannel folder = FileChannel.open(Objects.requireNonNull(path.getParent()), READ)) {
            folder.force(true);
        } catch (IOException e) {
            // Windows and some network drives cannot do this, and need not.
        }
    }

    /** Returns once the text is durable. The file is closed each time, as some cloud drives upload only then. */
    void append(CharSequence text) {
        try (FileChannel channel = FileChannel.open(path, APPEND)) {
            if (channel.size() != length) {
                throw new IOException("something else has changed it meanwhile");
            }
            for (ByteBuffer bytes = ByteBuffer.wrap(text.toString().getBytes(US_ASCII)); bytes.hasRemaining(); ) {
                length += channel.write(bytes);
            }
            channel.force(false);
        } catch (IOException e) {
            throw failure("write", e);
        }
    }

    /** Adds to {@code merged} what this file holds, and then to this file what it lacks of {@code merged}. */
    public void join(Ledger merged, Meter meter) {
        Ledger own = read(meter);
        Set<Run> ownRuns = new HashSet<>(own.runs());
        own.header().ifPresent(header -> merged.adopt(header, name));
        own.done().stream().forEach(unit -> merged.add(own.unit(unit), name));
        ownRuns.forEach(merged::add);
        Format format = begin(merged.header().orElseThrow());
        StringBuilder text = new StringBuilder();
        merged.runs().stream().filter(run -> !ownRuns.contains(run)).forEach(run -> text.append(format.line(run)));
        BitSet lacking = merged.done();
        lacking.andNot(own.done());
        lacking.stream().forEach(unit -> {
            if (text.append(format.line(merged.unit(unit))).length() > CHARS_PER_WRITE) {
                meter.poll();
                append(text);
                text.setLength(0);
            }
        });
        append(text);
    }

    private RuntimeException failure(String verb, IOException e) {
        return e instanceof ClosedByInterruptException
                ? new CancellationException("the work was interrupted")
                : IoErrors.cannot(verb, name, e);
    }

    @Override
    public void close() {
        if (lock != null) {
            lock.close();
        }
    }
}
