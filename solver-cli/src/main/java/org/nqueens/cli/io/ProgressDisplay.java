package org.nqueens.cli.io;

import java.time.Duration;
import java.util.Locale;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.nqueens.model.Progress;
import org.nqueens.model.TimeLimitException;

/** Shows progress on standard error: a bar on a terminal, and a line now and then elsewhere. Thread-safe. */
public final class ProgressDisplay implements Consumer<Progress>, AutoCloseable {
    /** Shorter runs show nothing but their result. */
    public static final Duration SHORT_RUN = Duration.ofSeconds(2);

    private static final Duration FIRST_LINE = Duration.ofSeconds(5);
    private static final Duration BETWEEN_LINES = Duration.ofSeconds(30);
    private static final int BAR_CELLS = 16;
    private static final String CLEAR_LINE = "\r\033[K";

    // A line that wrapped in a narrow window could not be drawn over.
    private static final String WRAP_OFF = "\033[?7l";
    private static final String WRAP_ON = "\033[?7h";

    private final Console console;
    private final String subject;
    private @Nullable Terminal terminal;
    private @Nullable Progress last;
    private Duration nextLine = FIRST_LINE;
    private boolean barIsShown;
    private boolean closed;

    ProgressDisplay(Console console, String subject) {
        this.console = console;
        this.subject = subject;
    }

    /** Runs work that reports to a display. If a signal stops it, a message says what is lost. */
    public static <T> T during(Console console, String subject, String loss, Function<Consumer<Progress>, T> work) {
        return during(console, subject, loss, false, work);
    }

    /** The same for work that may save when it is stopped, and then gets the time for that. */
    public static <T> T during(
            Console console, String subject, String loss, boolean saves, Function<Consumer<Progress>, T> work) {
        return during(console, subject, () -> loss, () -> saves, work);
    }

    /** The same for work that may start to save on its way. */
    public static <T> T during(
            Console console,
            String subject,
            Supplier<String> loss,
            BooleanSupplier saves,
            Function<Consumer<Progress>, T> work) {
        ProgressDisplay display = new ProgressDisplay(console, subject);
        try (display) {
            return StopOnSignal.run(() -> work.apply(display), saves, trouble -> {
                display.clear();
                trouble.ifPresent(console::error);
                console.remark("stopped before the end, so " + loss.get());
                display.sayHowFar();
                console.stopWaiting();
            });
        } catch (TimeLimitException e) {
            display.sayHowFar();
            throw e;
        }
    }

    @Override
    public synchronized void accept(Progress progress) {
        last = progress;
        if (progress.elapsed().compareTo(SHORT_RUN) < 0) {
            nextLine = FIRST_LINE; // A further plan starts its clock again.
            return;
        }
        if (closed || console.isErrorBlocked()) {
            return;
        }
        if (terminal == null) {
            terminal = console.terminal();
        }
        if (terminal != Terminal.NONE) {
            String line = subject + " " + bar(progress.fraction()) + " " + figures(progress);
            console.draw(CLEAR_LINE + WRAP_OFF + line + WRAP_ON);
            barIsShown = true;
        } else if (progress.elapsed().compareTo(nextLine) >= 0) {
            console.note(subject + ", " + progress.plan() + ", after " + Durations.format(progress.spent()) + ": "
                    + figures(progress));
            nextLine = progress.elapsed().plus(BETWEEN_LINES);
        }
    }

    private synchronized void sayHowFar() {
        if (last != null) {
            console.note(subject + ", " + last.plan() + ": " + Names.share(last.fraction())
                    + " was done, with the units in flight");
        }
    }

    private String bar(double fraction) {
        int full = (int) (fraction * BAR_CELLS);
        String done = "#".repeat(full);
        return "[" + (terminal == Terminal.COLOUR ? "\033[32m" + done + "\033[0m" : done) + "-".repeat(BAR_CELLS - full)
                + "]";
    }

    private static String figures(Progress progress) {
        double perSecond = progress.rate();
        String rate = perSecond >= 1e-3 ? percent(perSecond) + "/s" : percent(3600 * perSecond) + "/h";
        return percent(progress.fraction()) + ", " + rate
                + progress.remaining()
                        .map(left -> ", " + Durations.format(left) + " left")
                        .orElse(", time left unknown");
    }

    /** The largest boards move by billionths of a percent, which must still show. */
    private static String percent(double fraction) {
        return String.format(Locale.ROOT, fraction >= 1e-3 || fraction == 0 ? "%.1f%%" : "%.2g%%", 100 * fraction);
    }

    @Override
    public void close() {
        clear();
    }

    private synchronized void clear() {
        closed = true;
        if (barIsShown) {
            console.draw(CLEAR_LINE);
            barIsShown = false;
        }
    }
}
