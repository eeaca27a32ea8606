package org.nqueens.cli.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nqueens.cli.Session;
import org.nqueens.model.Progress;

class ProgressDisplayTest {
    private record At(
            String plan, double fraction, double rate, Duration elapsed, Duration spent, Optional<Duration> remaining)
            implements Progress {}

    private static String shown(Terminal terminal, int seconds) {
        Session session = new Session(terminal);
        try (ProgressDisplay display = new ProgressDisplay(session.console, "N = 20")) {
            for (int second = 0; second <= seconds; second++) {
                display.accept(new At(
                        "plan/1",
                        second / 100.0,
                        0.01,
                        Duration.ofSeconds(second),
                        Duration.ofSeconds(second),
                        Optional.of(Duration.ofSeconds(100 - second))));
            }
        }
        return session.err();
    }

    @Test
    void shortRunsShowNothing() {
        assertThat(shown(Terminal.COLOUR, 1)).isEmpty();
        assertThat(shown(Terminal.NONE, 4)).isEmpty();
    }

    @Test
    void logsGetAPlainLineEveryThirtySeconds() {
        assertThat(shown(Terminal.NONE, 60).lines())
                .containsExactly(
                        "N = 20, plan/1, after 5.0s: 5.0%, 1.0%/s, 1m 35s left",
                        "N = 20, plan/1, after 35.0s: 35.0%, 1.0%/s, 1m 5s left");
    }

    @Test
    void terminalsGetABarThatIsClearedAtTheEnd() {
        assertThat(shown(Terminal.PLAIN, 50))
                .contains("[########--------] 50.0%, 1.0%/s, 50.0s left")
                .doesNotContain("\n", "\033[32m")
                .endsWith("\r\033[K");
        assertThat(shown(Terminal.COLOUR, 50)).contains("\033[32m");
    }

    @ParameterizedTest
    @CsvSource({"PT0.05S,0.050s", "PT3725S,1h 2m", "P3DT4H,3d 4h", "P3653D,10.0 years", "P3652500D,'10,000 years'"})
    void durationsKeepTwoUnits(Duration time, String expected) {
        assertThat(Durations.format(time)).isEqualTo(expected);
    }
}
