package org.nqueens.internal.ledger;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.Objects.requireNonNull;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.math.BigInteger;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.nqueens.internal.io.IoErrors;
import org.nqueens.internal.plan.Meter;
import org.nqueens.model.BadInputException;
import org.nqueens.model.CountMismatchException.BadUnit;

/** Replaces wrong values in a ledger's file. At every moment the file is whole, and the old one stays beside it. */
public final class Repair {
    /** How the names of old files and of drafts end. In a folder they are passed over. */
    static final String KEPT = ".before-repair";

    private Repair() {}

    /** Refuses what {@link #of} could not rewrite, before hours go into a recount. */
    public static void requireOnePlan(Path name, Meter meter) {
        if (Sources.read(List.of(name), warning -> {}, meter).size() > 1) {
            throw new BadInputException(name
                    + " holds several plans, so it cannot be repaired; copy one out with merge --plan NAME -o FILE");
        }
    }

    /** Returns where the old file is kept, or nothing if it had none of these units wrong. */
    public static Optional<Path> of(
            Path name, String plan, Map<Integer, BigInteger> values, Consumer<String> warnings, Meter meter) {
        // A shard that is running holds its lock, and need not be stopped unless it is at fault.
        if (Sources.read(List.of(name), warning -> {}, meter).stream()
                .noneMatch(ledger -> ledger.header().orElseThrow().plan().equals(plan) && correct(ledger, values))) {
            return Optional.empty();
        }
        try (LedgerFile file = LedgerFile.open(name, warnings)) {
            Ledger ledger = file.readDisputed(meter);
            correct(ledger, values);
            ledger.requireAgreement();
            Path path = file.requireLock();
            if (!Files.isWritable(path)) {
                throw new AccessDeniedException(path.toString());
            }
            Path kept = Files.copy(path, unusedBeside(path), StandardCopyOption.COPY_ATTRIBUTES);
            try (FileOutputStream copy = new FileOutputStream(kept.toFile(), true)) {
                copy.getFD().sync();
            }
            Path draft = Files.copy(path, unusedBeside(path), StandardCopyOption.COPY_ATTRIBUTES);
            try {
                write(ledger, draft, meter);
                Files.move(draft, path, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
            file.syncFolder();
            return Optional.of(kept);
        } catch (IOException e) {
            throw IoErrors.cannot("repair", name, e);
        }
    }

    /** Returns whether anything was wrong. */
    private static boolean correct(Ledger ledger, Map<Integer, BigInteger> values) {
        BitSet done = ledger.done();
        Set<Integer> disputed = ledger.disputes().stream().map(BadUnit::number).collect(Collectors.toSet());
        List<Integer> wrong = values.keySet().stream()
                .filter(unit -> done.get(unit)
                        && (disputed.contains(unit) || !ledger.value(unit).equals(values.get(unit))))
                .toList();
        wrong.forEach(unit -> ledger.correct(unit, requireNonNull(values.get(unit))));
        return !wrong.isEmpty();
    }

    private static Path unusedBeside(Path file) {
        return IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> file.resolveSibling(file.getFileName() + (number == 1 ? "" : "." + number) + KEPT))
                .filter(Files::notExists)
                .findFirst()
                .orElseThrow();
    }

    private static void write(Ledger ledger, Path draft, Meter meter) throws IOException {
        try (FileOutputStream out = new FileOutputStream(draft.toFile())) {
            PrintStream text = new PrintStream(out, false, US_ASCII);
            text.print(new Format(ledger.header().orElseThrow()).headerLine());
            Records.write(ledger, new Ledger(), text::append, meter);
            if (text.checkError()) {
                throw new IOException("writing its new text failed");
            }
            out.getFD().sync();
        }
    }
}
