package org.nqueens.cli;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import org.nqueens.internal.io.RealPaths;
import org.nqueens.internal.io.IoErrors;

/** Writes a draft beside a file, and renames it over the file when it is whole. Devices and pipes are written as is. */
final class FileOutput implements Output {
    private final String name;
    private final Path target;
    private final @Nullable Path draft;
    private final FileOutputStream stream;

    private FileOutput(String name, Path target, @Nullable Path draft) throws IOException {
        this.name = name;
        this.target = target;
        this.draft = draft;
        this.stream = new FileOutputStream((draft == null ? target : draft).toFile(), true);
    }

    static FileOutput open(String name) {
        if (name.isEmpty()) {
            throw new IllegalArgumentException("-o needs a file name");
        }
        try {
            Path path = Path.of(name).toAbsolutePath();
            if (Files.isDirectory(path) || name.endsWith("/")) {
                throw new FileSystemException(name, null, "it names a folder");
            }
            if (Files.exists(path) && !Files.isWritable(path)) {
                throw new AccessDeniedException(name);
            }
            if (Files.exists(path) && (!Files.isRegularFile(path) || isDescriptor(path))) {
                return new FileOutput(name, path, null);
            }
            Path target = RealPaths.of(path);
            return new FileOutput(name, target, createDraft(target));
        } catch (IOException e) {
            throw failure(name, e);
        }
    }

    /** Such a name may lead to a file that the shell has open, which renaming would take from under it. */
    private static boolean isDescriptor(Path path) {
        return path.toString().matches("/dev/std(out|err)|/dev/fd/.*|/proc/.*");
    }

    private static Path createDraft(Path target) throws IOException {
        // Not Files.createTempFile, whose files only their owner may read.
        Path draft = target.resolveSibling(
                ".nqueens-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
        draft.toFile().deleteOnExit();
        Files.createFile(draft);
        PosixFileAttributeView old = Files.getFileAttributeView(target, PosixFileAttributeView.class);
        if (old != null && Files.exists(target)) {
            Files.setPosixFilePermissions(draft, old.readAttributes().permissions());
        }
        return draft;
    }

    @Override
    public void write(byte[] bytes, int from, int to) {
        try {
            stream.write(bytes, from, to - from);
        } catch (IOException e) {
            throw failure(name, e);
        }
    }

    @Override
    public void commit() {
        try {
            if (draft != null) {
                // Some file systems report a full disk only here.
                stream.getFD().sync();
                stream.close();
                Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
            }
        } catch (IOException e) {
            throw failure(name, e);
        }
    }

    @Override
    public void close() {
        try {
            stream.close();
            if (draft != null) {
                Files.deleteIfExists(draft);
            }
        } catch (IOException e) {
            throw failure(name, e);
        }
    }

    private static UncheckedIOException failure(String name, IOException e) {
        return IoErrors.cannot("write", name, e);
    }
}
