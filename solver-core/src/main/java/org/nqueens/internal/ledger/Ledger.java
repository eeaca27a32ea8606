package org.nqueens.internal.ledger;

import java.math.BigInteger;
import java.nio.file.Path;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.nqueens.model.BadInputException;
import org.nqueens.model.CountMismatchException;

/** What one or more files hold of one count: each unit once, and each run once. */
public final class Ledger {
    private final UnitTable table = new UnitTable();
    private final BitSet done = new BitSet();
    private final Map<String, Run> runs = new HashMap<>();
    private @Nullable Header header;
    private @Nullable Path firstFile;
    private BigInteger sum = BigInteger.ZERO;
    private Duration unitTime = Duration.ZERO;

    Ledger() {}

    void adopt(Header found, Path file) {
        if (header == null) {
            header = found;
            firstFile = file;
        } else if (!header.equals(found)) {
            throw new BadInputException(file + " counts " + found + ", but " + firstFile + " counts " + header
                    + "; keep each count's ledgers apart");
        }
    }

    void add(Format.Unit unit, Path file) {
        int number = unit.number();
        if (!done.get(number)) {
            done.set(number);
            table.put(unit, file);
            sum = sum.add(unit.value());
            unitTime = unitTime.plus(unit.micros(), ChronoUnit.MICROS);
        } else if (!value(number).equals(unit.value())) {
            throw new CountMismatchException(
                    "unit " + number + " is " + value(number) + " in " + fileOf(number) + " but " + unit.value()
                            + " in " + file + "; delete its line from both, and count it again",
                    List.of(asBad(number, unit.value())));
        }
    }

    void add(Run run) {
        runs.merge(run.id(), run, (one, other) -> one.millis() >= other.millis() ? one : other);
    }

    /** Nothing if every file was empty. */
    public Optional<Header> header() {
        return Optional.ofNullable(header);
    }

    /** A copy. */
    public BitSet done() {
        return (BitSet) done.clone();
    }

    public boolean isComplete() {
        return header != null && done.cardinality() == header.units();
    }

    /** This is a total only if the ledger is complete. */
    public BigInteger sum() {
        return sum;
    }

    public BigInteger value(int unit) {
        return unit(unit).value();
    }

    Format.Unit unit(int unit) {
        return table.get(unit);
    }

    public CountMismatchException.BadUnit asBad(int unit, BigInteger otherValue) {
        return new CountMismatchException.BadUnit(unit, fileOf(unit).toString(), value(unit), otherValue);
    }

    private Path fileOf(int unit) {
        return table.fileOf(unit);
    }

    /** The oldest first. */
    public List<Run> runs() {
        return runs.values().stream()
                .sorted(Comparator.comparing(Run::started).thenComparing(Run::id))
                .toList();
    }

    /** The wall-clock time of all runs. */
    public Duration runTime() {
        return runs.values().stream()
                .map(run -> Duration.ofMillis(run.millis()))
                .reduce(Duration.ZERO, Duration::plus);
    }

    /** The time of all units, each on its one thread. */
    public Duration unitTime() {
        return unitTime;
    }
}
