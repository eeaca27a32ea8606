package org.nqueens.internal.solutions;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;
import org.nqueens.internal.request.Request;
import org.nqueens.model.Solution;
import org.nqueens.model.SolutionBatcher;

/**
 * A {@link Listing} as a stream. It starts when it is first read, and closes itself when it ends or fails.
 *
 * @param <B> a batch
 * @param <T> an element of the stream, of which a batch holds some
 */
public final class SolutionStream<B, T> extends Spliterators.AbstractSpliterator<T> {
    private final Supplier<Listing<B>> starter;
    private final Function<B, List<T>> unpack;
    private @Nullable Listing<B> listing;
    private volatile boolean closed;
    private boolean ended;
    private Iterator<T> batch = Collections.emptyIterator();

    private SolutionStream(int characteristics, Supplier<Listing<B>> starter, Function<B, List<T>> unpack) {
        super(Long.MAX_VALUE, characteristics | NONNULL | IMMUTABLE);
        this.starter = starter;
        this.unpack = unpack;
    }

    public static Stream<Solution> ofSolutions(Request request, boolean inOrder) {
        Supplier<Listing<List<Solution>>> starter = () -> new Listing<>(request, inOrder, Solutions::new);
        return new SolutionStream<>(DISTINCT | (inOrder ? ORDERED : 0), starter, solutions -> solutions).stream();
    }

    public static <B> Stream<B> ofBatches(
            Request request, boolean inOrder, Supplier<? extends SolutionBatcher<B>> batchers) {
        return new SolutionStream<B, B>(
                        inOrder ? ORDERED : 0, () -> new Listing<>(request, inOrder, batchers), List::of)
                .stream();
    }

    private Stream<T> stream() {
        return StreamSupport.stream(this, false).onClose(this::close);
    }

    @Override
    public boolean tryAdvance(Consumer<? super T> action) {
        boolean advanced = false;
        try {
            if (hasNext()) {
                action.accept(batch.next());
                advanced = true;
            }
        } finally {
            if (!advanced) {
                close();
            }
        }
        return advanced;
    }

    /** Splitting would copy ever longer runs of solutions to the heap, and the search is parallel already. */
    @Override
    public @Nullable Spliterator<T> trySplit() {
        return null;
    }

    private boolean hasNext() {
        if (listing != null && !closed && batch.hasNext()) {
            listing.superviseIfDue();
        } else if (!ended) {
            B next = open().next();
            ended = next == null;
            batch = next == null
                    ? Collections.emptyIterator()
                    : unpack.apply(next).iterator();
        }
        return !ended;
    }

    /** A closed stream throws, so that nobody takes what came before for all the solutions. */
    private synchronized Listing<B> open() {
        if (closed) {
            throw new CancellationException("the search was closed");
        }
        if (listing == null) {
            listing = starter.get();
        }
        return listing;
    }

    private synchronized void close() {
        closed = true;
        if (listing != null) {
            listing.close();
        }
    }

    private static final class Solutions implements SolutionBatcher<List<Solution>> {
        private static final int OVERHEAD_BYTES = 40;

        private List<Solution> solutions = new ArrayList<>();

        @Override
        public boolean add(int[] columns) {
            solutions.add(Solution.of(columns));
            return solutions.size() * (OVERHEAD_BYTES + Integer.BYTES * columns.length) >= BATCH_BYTES;
        }

        @Override
        public List<Solution> take() {
            List<Solution> full = solutions;
            solutions = new ArrayList<>();
            return full;
        }
    }
}
