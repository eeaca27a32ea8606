package org.nqueens.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.regex.Pattern;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ListAndSolveTest {
    private static Ran run(String line) {
        return Session.run(line.split(" ", -1));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            list 1 | 0/
            list 3 | ``
            list 3 --format svg | ``
            list 4 | 1 3 0 2/2 0 3 1/
            list 4 --limit 0 | ``
            list 6 --unique | 1 3 5 0 2 4/
            list 11 --limit 1 | 0 2 4 6 8 10 1 3 5 7 9/
            list 4 --format BOARD | . Q . ./. . . Q/Q . . ./. . Q .//. . Q ./Q . . ./. . . Q/. Q . ./
            list 4 --format board --limit 1 | . Q . ./. . . Q/Q . . ./. . Q ./
            list 4 --json --limit 1 | {"schema":1,"n":4,"columns":[1,3,0,2]}/
            solve 4 | . Q . ./. . . Q/Q . . ./. . Q ./
            solve 4 --format matrix | [[0, 1, 0, 0],/ [0, 0, 0, 1],/ [1, 0, 0, 0],/ [0, 0, 1, 0]]/
            solve 8 --format columns | 0 4 7 5 2 6 1 3/
            solve 8 --format columns --by-column | 0 6 4 7 1 3 5 2/
            """)
    void prints(String line, String expected) {
        assertThat(run(line)).isEqualTo(Ran.printing(expected.replace('/', '\n')));
    }

    @Test
    void aBoardWithoutSolutionsIsExitOne() {
        assertThat(run("solve 2")).isEqualTo(new Ran(1, "No solution exists\n", ""));
        assertThat(run("solve 3 --any --json")).isEqualTo(new Ran(1, "{\"schema\":1,\"n\":3,\"columns\":null}\n", ""));
    }

    @ParameterizedTest
    @CsvSource({
        "list 33,1 to 32",
        "list 8 --limit -1,--limit",
        "list 8 --format pdf,'columns, board'",
        "list 8 --json --format board,--json",
        "list 11 --format svg,1000",
        "list 32 --format svg,1000",
        "solve 33,--any",
        "solve 10000001 --any --format columns,10000000",
        "solve 1001 --any,1000",
        "solve 11 --trace,1 to 10",
        "solve 8 --trace --any,--trace",
        "solve 8 --trace --json,-o FILE"
    })
    void refuses(String line, String hint) {
        Ran ran = run(line);

        assertThat(ran.exit()).isEqualTo(2);
        assertThat(ran.out()).isEmpty();
        assertThat(ran.err()).contains(hint).hasLineCount(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"list 12", "list 12 --unique --format matrix", "list 12 --format board --limit 9000"})
    void givesTheSameBytesOnAnyThreads(String line) {
        Ran one = run(line + " -t 1");

        assertThat(one.out().length()).isGreaterThan(300_000);
        assertThat(run(line + " -t 9")).isEqualTo(one);
    }

    @Test
    void aTraceFromOneDiffersOnlyInItsNumbers() {
        String fromZero = run("solve 6 --trace --format columns").out();
        String raised = Pattern.compile("(?<![:\\d]|: )\\d")
                .matcher(fromZero)
                .replaceAll(digit -> Integer.toString(Integer.parseInt(digit.group()) + 1));

        assertThat(run("solve 6 --trace --format columns --one-based").out()).isEqualTo(raised);
    }

    @Test
    void aTraceNamesEachTryRefusalAndStepBack() {
        String trace = run("solve 4 --trace").out();

        assertThat(trace)
                .containsSubsequence(
                        "try (0, 0): safe",
                        "try (1, 0): refused, the queen at (0, 0) shares its column",
                        "try (1, 1): refused, the queen at (0, 0) shares its diagonal",
                        "try (2, 1): refused, the queen at (1, 2) shares its anti-diagonal",
                        "step back: row 2 has no square left, so remove the queen at (1, 2)",
                        "Squares tried: 26. Steps back: 4.")
                .endsWith(run("solve 4").out());
        assertThat(run("solve 4 --trace --by-column").out())
                .contains("try (0, 1): refused, the queen at (0, 0) shares its row", "column 2 has no square left")
                .endsWith(run("solve 4 --by-column").out());
    }

    @Test
    void aSheetIsWellFormedAndHasACaptionForEachBoard() throws Exception {
        var sheet = DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(
                        run("list 8 --unique --format svg").out().getBytes(UTF_8)));
        var captions = sheet.getElementsByTagName("text");

        assertThat(captions.getLength()).isEqualTo(12);
        assertThat(captions.item(0).getTextContent()).isEqualTo("0 4 7 5 2 6 1 3");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aFileIsReplacedOnlyByAWholeResult(@TempDir Path folder) throws Exception {
        Path file = Files.writeString(folder.resolve("old"), "kept");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r-----"));
        Path link = Files.createSymbolicLink(folder.resolve("link"), file.getFileName());

        assertThat(Session.run("solve", "3", "-o", link.toString()).exit()).isEqualTo(1);
        assertThat(Session.run("list", "11", "--format", "svg", "-o", link.toString())
                        .exit())
                .isEqualTo(2);
        assertThat(file).hasContent("kept");

        assertThat(Session.run("list", "4", "-o", link.toString())).isEqualTo(Ran.printing(""));
        assertThat(file).hasContent("1 3 0 2\n2 0 3 1\n");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-r-----");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("old", "link");
        assertThat(Session.run("list", "4", "-o", folder.resolve("none/list").toString())
                        .exit())
                .isEqualTo(3);
    }
}
