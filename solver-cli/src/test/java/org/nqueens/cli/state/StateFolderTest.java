package org.nqueens.cli.state;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StateFolderTest {
    @ParameterizedTest
    @CsvSource({
        "Linux,XDG_STATE_HOME,/state,/state/nqueens",
        "Linux,XDG_STATE_HOME,relative,/java/.local/state/nqueens",
        "Linux,XDG_STATE_HOME,'',/java/.local/state/nqueens",
        "Linux,HOME,/home/a,/home/a/.local/state/nqueens",
        "Mac OS X,HOME,/Users/a,/Users/a/Library/Application Support/nqueens",
        "Windows 11,LOCALAPPDATA,/local,/local/nqueens"
    })
    void itIsInTheSystemsUsualPlace(String system, String variable, String value, Path folder) {
        assertThat(StateFolder.of(Map.of(variable, value), system, "/java").root())
                .isEqualTo(folder);
    }
}
