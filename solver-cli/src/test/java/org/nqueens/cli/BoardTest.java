package org.nqueens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In the inputs here, a slash ends a line. */
class BoardTest {
    private static Ran run(String input, String line) {
        return Session.feed(input.replace('/', '\n'), line.split(" ", -1));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            `` | count 8 --queen 3,3 --queen 4,1 | 2/
            `` | count 8 --queen 4,4 --queen 5,2 --one-based --verify -q | 2/
            `` | list 4 --block 1,2 --one-based | 3 1 4 2/
            `` | list 4 --one-based --json --limit 1 | {"schema":1,"n":4,"columns":[2,4,1,3]}/
            `` | solve 4 --queen 0,2 --block 3,3 | . . G ./Q . . ./. . . Q/. Q . x/
            `` | solve 6 --queen 0,2 --by-column --any --format columns | 2 5 1 4 0 3/
            `` | count 6 --by first-column --one-based -q | 1 0/2 1/3 1/4 1/5 1/6 0/
            `` | count 12 --by symmetry -q | classes-of-8 1765/classes-of-4 18/classes-of-2 4/half-turn 80/quarter-turn 8/
            `` | count 4 --by first-column --json -q | {"schema":1,"n":4,"by":"first-column","counts":{"0":"0","1":"1","2":"1","3":"0"},"total":"2","matchesPublished":true}/
            """)
    void prints(String input, String line, String expected) {
        assertThat(run(input, line)).isEqualTo(Ran.printing(expected.replace('/', '\n')));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Title/-----//.x../..../..../.... # last row | list | 2 0 3 1 | 0 queens and 1 blocked square
            4 . . Q ./3 . . . ./2 x x x ./1 . . . ./  a b c d | list 4 | 2 0 3 1 | 1 queen and 3 blocked squares
            N = 4/  0 1 2 3/0 . . q ./1 . . . ./2 X . . ./3 . . . . | count | 1 | 1 queen and 1 blocked square
            Puzzle 7,,,/,,Q,/,,,/x,x,x,/,,, | list | 2 0 3 1 | 1 queen and 3 blocked squares
            ----/Q---/----/---- | count | 1 | 1 queen and 0 blocked squares
            . | count | 1 | 0 queens and 0 blocked squares
            .../xxx/... | count | 0 | 0 queens and 3 blocked squares
            (3,3) (4,1) | count 8 | 2 | 2 queens and 0 blocked squares
            My puzzle//d5/Qb4 | count 8 | 2 | 2 queens and 0 blocked squares
            row;column/3;3/;/4;1 | count 8 | 2 | 2 queens and 0 blocked squares
            sep=,/3.0,3.0/4.0,1.0 | count 8 | 2 | 2 queens and 0 blocked squares
            n = 8/Given queens:/3,3 4,1 | count | 2 | 2 queens and 0 blocked squares
            queens = [(3,3)] | count 8 | 8 | 1 queen and 0 blocked squares
            queens = [/[3, 3],/[4, 1]/] | count 8 | 2 | 2 queens and 0 blocked squares
            queens = [] | count 8 | 92 | 0 queens and 0 blocked squares
            queen(1,2)./% queen(2,5). | count 6 --one-based | 1 | 1 queen and 0 blocked squares
            %* one line *%/queen(3,3). | count 8 | 8 | 1 queen and 0 blocked squares
            %*****/Squares of the queens/{(3,3), (4,1)} | count 8 | 2 | 2 queens and 0 blocked squares
            letting n = 8/# letting init = [[3, 3]] | count | 92 | 0 queens and 0 blocked squares
            language ESSENCE' 1.0/$ n = 9/letting n = 8/letting init = [[3, 3], [4, 1]] | count | 2 | 2 queens and 0 blocked squares
            letting n be 4/letting blocks = [[1,2],/[4,4],/] | list | 2 0 3 1 | 0 queens and 2 blocked squares
            n = 4;/numdiags = 1;/diags = [[1, 1]]; | count | 0 | 0 queens and 2 blocked squares
            n = 5/diags = [[0, 0], [0, 1], [8, 1], [8, 0]] | count | 2 | 0 queens and 4 blocked squares
            n = 5/numdiags = 1/diags = [[0, 0], [4, 1]] | count | 8 | 0 queens and 1 blocked square
            """)
    void readsAFileAndSaysWhatItRead(String input, String command, String result, String read) {
        assertThat(run(input, command + " --board -"))
                .isEqualTo(new Ran(0, result + "\n", "nqueens: --board -: read " + read + "\n"));
        assertThat(run(input, command + " --board - -q")).isEqualTo(Ran.printing(result + "\n"));
    }

    @Test
    void readsAVeryLongListOfBlocks() {
        String file = "letting n = 4/letting blocks = [" + "[1, 2], ".repeat(300_000) + "]";

        assertThat(run(file, "list --board - -q")).isEqualTo(Ran.printing("2 0 3 1\n"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            `` | count 8 --queen 8,0 | --queen 8,0 is off the board
            `` | count 8 --block 0,1 --one-based | from 1 to 8
            `` | count 8 --queen 3 | as in 3,5
            `` | count --queen 3,3 | give N
            `` | count 8 --queen 3,3 --unique | --unique needs the empty board
            `` | list 8 --queen 3,3 --unique | --unique needs the empty board
            `` | count 4..8 --queen 3,3 | range
            `` | count 8 --queen 3,3 --by symmetry | empty board
            `` | solve 8 --queen 3,3 --trace | --trace
            `` | count --board - | no board
            /Q.../..../..../.... | count 5 --board - | line 2: this board has N = 4, not 5
            Q.../..../.... | count --board - | ends after 3 rows
            Q.*./..../..../.... | count --board - | unclear what '*'
            3,3/4,1 fixed | count 8 --board - | line 2
            3,3/4,-1 | count 8 --board - | line 2
            Queens:/d5 b4/Blocked:/a1 | count 8 --board - | line 3: 'Blocked:' is not read
            obstacles = [(0,0), (4,1)] | count 8 --board - | is not read: a board is a drawing with Q, . and x; given queens
            column,row/3,3/1,4 | count 8 --board - | line 1: 'column,row' is not read
            row,column/NaN,3/4,1 | count 8 --board - | line 2
            queen(3,x)./queen(4,1). | count 8 --board - | line 1
            Lava:/(0,0) (4,1) | count 8 --board - | line 1
            Obstacles/(0,0) (4,1) | count 8 --board - | line 1
            Unavailable squares/(0,0) (4,1) | count 8 --board - | line 1
            One-based/(3,3) | count 8 --board - | line 1
            %*/queen(3,3)./*%/queen(4,1). | count 8 --board - | line 1: a comment from %* to *%
            queen(4,1)./%* given *% queen(3,3). | count 8 --board - | line 2: a comment from %* to *%
            {queen(3,3); queen(4,1)}. | count 8 --board - | line 1
            no queens at (0,0) | count 8 --board - | line 1
            x = [(0,0)] | count 8 --board - | line 1
            (3,3)/The rest is open | count 8 --board - | line 2
            [1, 3, 0, 2] | count 4 --board - | line 1
            queens = [(3,3), (4, | count 8 --board - | line 1
            queens = [(3,3), | count 8 --board - | cut short
            queens = [(3.5,3)] | count 8 --board - | line 1
            Also (0,0)/..../..../..../.... | count --board - | line 1
            ..../..../..../..../and a1 is blocked | count --board - | line 5
            ..../..../..../..../(0,1) | count 4 --board - | second board
            ..#./..../..../.... | count --board - | unclear what '#'
            0 1 0 0/0 0 0 0/0 0 0 0/0 0 0 0 | count --board - | line 1
            N = 5/..../..../..../.... | count --board - | N = 4, not 5
            letting n = 8/letting init = []/and a queen on d5 | count --board - | line 3
            x: a4 b4 | count 8 --board - | line 1
            d5/and B4 | count 8 --board - | line 2
            3,3/row 4 column 1 | count 8 --board - | line 2
            3,3/4-1 | count 8 --board - | line 2
            d5/b9 | count 8 --board - | line 2: a square is off the board
            blocked: (3,3) (4,1) | count 8 --board - | line 1
            ■.../..../..../.... | count --board - | unclear what '■'
            (3,3) (4,1) | count --board - | give N too
            letting n = 8/letting init = [[3, 3],/[8, 1]] | count --board - | line 3: [8, 1] is off the board
            letting n = 8/letting blocks = [[0, 3]] | count --board - | from [1, 1] to [8, 8]
            letting n = 8/letting init = [[3, 3], [4, | count --board - | line 2: init must be a whole list
            letting n = 8/letting int = [[3, 3]] | count --board - | line 2: 'letting int = [[3, 3]]' is not read
            letting n = 8/letting init = [] | count 9 --board - | line 1: this board has N = 8, not 9
            letting n = 40/letting init = [] | count --board - | 1 to 32
            n = 8/numdiags = 2/diags = [[1, 1]] | count --board - | line 2: numdiags is 2, but there are 1
            """)
    void refuses(String input, String line, String hint) {
        Ran ran = run(input, line);

        assertThat(ran.exit()).isEqualTo(2);
        assertThat(ran.out()).isEmpty();
        assertThat(ran.err()).contains(hint).hasLineCount(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --queen 0,0 --queen 3,3 | (row 0, column 0) and (row 3, column 3) attack
            --queen 2,5 --queen 2,1 --one-based | (row 2, column 1) and (row 2, column 5) attack
            --queen 1,1 --block 1,1 | (row 1, column 1) is on a blocked square
            """)
    void queensThatClashLeaveNoSolutionAndAreNamed(String options, String cause) {
        Ran ran = run("", "count 8 --verify " + options);

        assertThat(ran.exit()).isZero();
        assertThat(ran.out()).isEqualTo("0\n");
        assertThat(ran.err()).contains(cause);
        assertThat(run("", "solve 8 " + options).exit()).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"columns", "board", "matrix", "json", "svg"})
    void aBoardsListPassesItsCheckAndNoOtherBoards(String format) {
        String board = " --one-based --queen 1,3 --block 2,6 --block 8,8";
        String list = Session.run(("list 8 --format " + format + board).split(" ", -1))
                .out();

        assertThat(Session.feed(list, ("check - --complete" + board).split(" ", -1))
                        .out())
                .endsWith("is there once\n");
        assertThat(Session.feed(list, "check - --complete --one-based --queen 1,3".split(" ", -1))
                        .out())
                .contains("the first missing solution is 3 6 ");
        assertThat(Session.feed(list, "check - --one-based --queen 1,4".split(" ", -1))
                        .out())
                .contains("the given queen at (row 1, column 4) is missing");
        assertThat(Session.feed(list, "check - --one-based --block 1,3".split(" ", -1))
                        .out())
                .contains("on a blocked square");
    }

    @Test
    void aPictureMarksGivenQueensAndBlockedSquares() {
        assertThat(run("", "solve 4 --queen 0,2 --block 3,3 --format svg").out())
                .containsOnlyOnce("class=\"given\"")
                .containsOnlyOnce("class=\"blocked\"");
    }

    @Test
    void aLedgerNamesItsBoardAndHasNoPublishedTotal(@TempDir Path folder) {
        String ledger = folder.resolve("q").toString();
        Session.run("count", "4", "--block", "0,1", "--checkpoint", ledger);

        assertThat(Session.run("merge", ledger, "--json").out())
                .contains("\"board\":\"d,f,f,f\"", "\"total\":\"1\"", "\"matchesPublished\":null");
        assertThat(Session.run("count", "4", "--checkpoint", ledger).exit()).isEqualTo(2);
        assertThat(Session.run("estimate", "12", "--block", "0,1").out()).contains("board-backtrack/1");
    }
}
