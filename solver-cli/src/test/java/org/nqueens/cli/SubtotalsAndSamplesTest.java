package org.nqueens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Document;

class SubtotalsAndSamplesTest {
    @TempDir
    Path folder;

    private static Ran run(String line) {
        return Session.run(line.split(" ", -1));
    }

    /** A slash ends a line. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            count 4 --by square | 0 1 1 0/1 0 0 1/1 0 0 1/0 1 1 0/
            count 4 --by square --block 0,1 | 0 0 1 0/1 0 0 0/0 0 0 1/0 1 0 0/
            count 2 --by square --format csv --one-based | row,column,count/1,1,0/1,2,0/2,1,0/2,2,0/
            count 4 --by first-column --format CSV | column,count/0,0/1,1/2,1/3,0/
            count 1 --by square --json | {"schema":1,"n":1,"by":"square","counts":[["1"]],"total":"1","matchesPublished":true}/
            sample 4 --block 0,1 --count 2 --seed 1 | 2 0 3 1/2 0 3 1/
            sample 4 --queen 0,2 --count 2 --format board | . . G ./Q . . ./. . . Q/. Q . .//. . G ./Q . . ./. . . Q/. Q . ./
            """)
    void prints(String line, String expected) {
        Ran ran = run(line + " -q");

        assertThat(ran.exit()).isZero();
        assertThat(ran.out()).isEqualTo(expected.replace('/', '\n'));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            count 8 --format csv | --by
            count 8 --by square --format csv --json | not both
            count 8 --by square --unique | --unique
            count 8 --by symmetry --format svg | svg
            count 8 --by square --plan tiles/2 | only the total
            count 30 --queen 0,0 --format csv | --by
            bench --size 10 --plan square-backtrack/1 | subtotals by square
            sample 8 --count 0 | from 1 to 10000000
            sample 8 --count 1001 --format svg | at most 1000
            """)
    void refuses(String line, String cause) {
        Ran ran = run(line);

        assertThat(ran.exit()).isEqualTo(2);
        assertThat(ran.err()).contains(cause);
    }

    @ParameterizedTest
    @CsvSource({"first-column,text", "first-column,csv", "square,text", "square,svg"})
    void mergePrintsWhatCountDoes(String kind, String format) {
        Ran counted = run("count 10 --by " + kind + " --format " + format);
        run("count 10 --by " + kind + " --shard 1/2 --checkpoint " + folder.resolve("1"));

        assertThat(counted.err()).contains("724; it matches the published total");
        assertThat(run("merge " + folder).exit()).isEqualTo(4);
        run("count 10 --by " + kind + " --shard 2/2 --checkpoint " + folder.resolve("2"));
        assertThat(run("merge " + folder + " --format " + format).out()).isEqualTo(counted.out());
        assertThat(run("merge " + folder + " --json").out()).contains("\"by\":\"" + kind, "\"total\":\"724\"");
    }

    @Test
    void aHeatMapIsWellFormedAndHasEverySquareAndALegend() throws Exception {
        String svg = run("count 8 --by square --format svg").out();
        Document picture = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(svg.getBytes(StandardCharsets.UTF_8)));

        assertThat(picture.getElementsByTagName("title").getLength()).isEqualTo(1 + 64);
        assertThat(svg)
                .contains("fill=\"#fdf3c8\"><title>(0,0): 4<", "fill=\"#30123b\"><title>(0,3): 18<", ">18</text>");
    }

    @Test
    void aSampleReportsASeedThatRepeatsIt() {
        Ran first = run("sample 10 --count 5");
        String seed = first.err().replaceAll("\\D", "");

        assertThat(first.out()).hasLineCount(5);
        assertThat(run("sample 10 --count 5 -t 1 --seed " + seed)).isEqualTo(Ran.printing(first.out()));
        assertThat(Session.feed(first.out(), "check", "-").exit()).isZero();
    }

    @Test
    void aSampleOfNoSolutionIsExit1AndWritesNothing() {
        Path file = folder.resolve("none.txt");

        assertThat(run("sample 3 -o " + file).exit()).isEqualTo(1);
        assertThat(file).doesNotExist();
    }

    @Test
    void anEstimateForecastsTheTotalAndAdvisesTheSameSubtotals() {
        assertThat(run("estimate 8 --json").out())
                .contains("\"solutions\":92,\"solutionsLow\":92,\"solutionsHigh\":92");
        assertThat(run("estimate 12 --by square").out())
                .contains("square-backtrack/1", "a statistical estimate", "count 12 --by square");
    }
}
