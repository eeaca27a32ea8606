package org.nqueens.cli;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In the inputs here, a slash ends a line, and ÷ is a slash. */
class CheckTest {
    private static final List<String> SIXES = List.of("columns", "board", "matrix", "json").stream()
            .map(format -> Session.run("list", "6", "--format", format).out())
            .toList();

    private static Ran check(String input) {
        return Session.feed(input.replace('/', '\n').replace('÷', '/'), "check", "-");
    }

    @ParameterizedTest
    @ValueSource(strings = {"columns", "board", "matrix", "json", "svg"})
    void everyFormatRoundTrips(String format) {
        for (String n : List.of("1", "4", "8")) {
            Ran ran = Session.feed(Session.run("list", n, "--format", format).out(), "check", "-", "--complete");

            assertThat(ran.exit()).isZero();
            assertThat(ran.out()).endsWith("every solution for N = " + n + " is there once\n");
        }
        assertThat(Session.feed(
                        Session.run("solve", "123", "--any", "--format", format).out(), "check", "-"))
                .isEqualTo(Ran.printing("1 of 1 placement valid\n"));
    }

    @Test
    void readsArgumentsAndTraces() {
        Ran valid = Ran.printing("1 of 1 placement valid\n");

        assertThat(Session.run("check", "1", "3", "0", "2")).isEqualTo(valid);
        assertThat(Session.run("check", "[2,4,1,3]", "--one-based")).isEqualTo(valid);
        assertThat(Session.feed(Session.run("solve", "6", "--trace").out(), "check", "-"))
                .isEqualTo(valid);
        assertThat(Session.run("check", "0", "1", "0", "0").exit()).isEqualTo(1);
        assertThat(Session.run("check", "1", "3", "-1", "2").err()).contains("column -1 is off the board");
        assertThat(Session.run("check", "b4", "d3", "a2", "c1")).isEqualTo(valid);
        assertThat(Session.run("check", "1Q2/3Q/Q3/2Q1")).isEqualTo(valid);
        assertThat(Session.run("check", "no such file").err()).contains("no such file or folder");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1,3,0,2/2;0;3;1",
                "B4/D3/A2/C1//C4/A3/D2/B1",
                "[['b4','d3','a2','c1'],['c4','a3','d2','b1']]",
                "b4 d3 a2 c1; c4 a3 d2 b1",
                "b4;d3;a2;c1/2031",
                "| 4 | | Q | | |/| 3 | | | | Q |/| 2 | Q | | | |/| 1 | | | Q | |/2 0 3 1",
                "# ..../. # . ./. . . #/# . . ./. . # ./2 0 3 1",
                "J. R. R. Smith/1 3 0 2/2 0 3 1/Answer: 724",
                "1. 1302/2. 2031",
                "[1] 1 3 0 2/(2) 2 0 3 1",
                "1./1 3 0 2/2./2 0 3 1",
                "Year 2013/0 2 4 1 3/0 3 1 4 2/N=1: 1/N=2: 0/N=3: 0/N=4: 2",
                ". 1 . ./. . . 1/1 . . ./. . 1 ./1. 2 0 3 1",
                "b4/d3/a2/c1/Qc4/Qa3/Qd2/Qb1",
                "----/.Q../...Q/Q.../..Q./====/..Q./Q.../...Q/.Q../****",
                "Title/,,,/0,1/1,3/,,,/2,0/3,2/,,,/,,,/,,,/,,,/2,0,3,1",
                "1,3,0,2; 2,0,3,1",
                "1 3 0 2 is the first one/and its mirror image - 2 0 3 1 ✓",
                "[2026-01-02 10:30:00,123] INFO: found 1 3 0 2/INFO: still running/INFO: found 2 0 3 1/None",
                "1 3 0 2/2 0 3 1/Visited 1,234,567 nodes/14,200 steps in 3 s",
                "#Q## # first row/###Q/Q###/##Q#/# -----/##########/2 0 3 1",
                "Answer: 1 (Time: 0.002s)/queen(1,3) queen(0,1) queen(2,0) queen(3,2)/Answer: 2/queen(0,2) queen(1,0) queen(2,3) queen(3,1)/Models : 2/Time : 0.003s (Solving: 0.00s 1st Model: 0.00s Unsat: 0.00s)",
                "queen(0,1)./queen(1,3)./queen(2,0)./queen(3,2)./[2] [0] [3] [1]",
                "1.0,3.0,0.0,2.0/[[0. 1. 0. 0.]/ [0. 0. 0. 1.]/ [1. 0. 0. 0.]/ [0. 0. 1. 0.]]",
                "1 3 0 2/0 1 0 0/0 0 0 1/1 0 0 0/0 0 1 0/Time: 1.2 s/Time for N=4: 1,025/Nodes: 12043",
                "Seed: 12345/Results for N=12: 14200/Q_1,Q_2,Q_3,Q_4/Qs = [1, 3, 0, 2]./Solution 2: 2 0 3 1 (valid)",
                "(2,0)/(0,1)/(3,2)/(1,3)//(1,0)/(3,1)/(0,2)/(2,3)",
                "□ ■ □ □/□ □ □ ■/■ □ □ □/□ □ ■ □/- - - -/[.Q.., ...Q, Q..., ..Q.]",
                "[ ][Q][ ][ ]/[ ][ ][ ][Q]/[Q][ ][ ][ ]/[ ][ ][Q][ ]/0 X 0 0/0 0 0 X/X 0 0 0/0 0 X 0",
                "4/1302/2031/2",
                "1/1 3 0 2/2/2 0 3 1/Found 2 solutions in 0.001 s (0:00:01)/Q(4) = 2/.../Done.",
                "2026-01-02 10:30:00 N=4, t=2, k=1/1 3 0 2/oops/2 0 3 1/total: 2",
                "[(0, 1), (1, 3), (2, 0), (3, 2)]/(3,1) (2,3) (1,0) (0,2)",
                "[[[0,1],[1,3],[2,0],[3,2]],[[0,2],[1,0],[2,3],[3,1]]]",
                "0,1 1,3 2,0 3,2/0,2 1,0 2,3 3,1",
                "row,column/0,1/1,3/2,0/3,2/0,2/1,0/2,3/3,1",
                "Queen 1: (0, 1)/Queen 2: (1, 3)/Queen 3: (2, 0)/Queen 4: (3, 2)/next/2 0 3 1",
                "Solution 1: Qb4 Qd3 Qa2 Qc1/C4, A3, D2, B1",
                "1Q2÷3Q÷Q3÷2Q1 w - - 0 1/2Q1÷Q3÷3Q÷1Q2",
                ". X . ./. . . X/X . . ./. . X .//o o * o/* o o o/o o o */o * o o",
                "x Q x x/x x x Q/Q x x x/x x Q x/..D./D.../...D/.D..",
                "# Q # #/# # # Q/Q # # #/# # Q #/0 0 Q 0/Q 0 0 0/0 0 0 Q/0 Q 0 0",
                "  a b c d/4|.|Q|.|.|4/3|.|.|.|Q|3/2|Q|.|.|.|2/1|.|.|Q|.|1/  a b c d/2 0 3 1",
                "  0 1 2 3/0 . Q . ./1 . . . Q/2 Q . . ./3 . . Q ./  0 1 2 3/0 . . Q ./1 Q . . ./2 . . . Q/3 . Q . .",
                "+---+---+---+---+/|   | Q |   |   |/+---+---+---+---+/|   |   |   | Q |/| Q |   |   |   |/|   |   | Q |   |/2 0 3 1",
                ",Q,,/,,,Q/Q,,,/,,Q,/⬜⬛👑⬛/👑⬜⬛⬜/⬜⬛⬜👑/⬛👑⬛⬜",
                "0100/0001/1000/0010/******/2 0 3 1",
                "1\t3\t0\t2\r/\r/  2, 0 3,1 # mirrored",
                "[[1, 3, 0, 2], [2, 0, 3, 1]]",
                "N = 4/[1 3 0/ 2]/my_board = [2, 0, 3, 1]",
                "[{\"columns\":[1,3,0,2],\"by\":{\"a\":\"b\"}},{\"columns\":[2,0,3,1]}]",
                "(1, 3, 0, 2)/{2, 0, 3, 1}",
                "[/  [/    1,/    3,/    0,/    2/  ],/  [2, 0,/   3, 1]/]",
                "Solutions for N = 4/row0,row1,row2,row3/\"1\",\"3\",\"0\",\"2\",/,,,/2,0,3,1,",
                "A 4 x 4 board/r0 r1 r2 r3/1 3 0 2/4 queens/2 0 3 1",
                "Solution #1: 1 3 0 2/2) 2 0 3 1",
                "| a | b | c | d |/|---|---|---|---|/| 1 | 3 | 0 | 2 |/| 2 | 0 | 3 | 1 |",
                "Solution 1:/.q../...q/q.../..q./Solution 2:/· · ♛ ·/♛ · · ·/· · · ♛/· ♛ · ·",
                "[[\".Q..\",\"...Q\",\"Q...\",\"..Q.\"],[\"..Q.\",\"Q...\",\"...Q\",\".Q..\"]]",
                "0 1 0 0/0 0 0 1/1 0 0 0/0 0 1 0/0,0,1,0/1,0,0,0/0,0,0,1/0,1,0,0",
                "{/  \"n\": 4,/  \"columns\": [/ 1,3,0,2/ ]/}/[{\"columns\":[2,0,3,1],\"by\":\"me\"}]"
            })
    void readsWhatPeopleType(String input) {
        Ran ran = check(input);

        assertThat(ran.out()).as("%s: %s", input, ran.err()).isEqualTo("2 of 2 placements valid\n");
        assertThat(ran.exit()).isZero();
        assertThat(ran.err()).matches("(nqueens: passed over \\d+ lines? of prose\n)?");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1 3 0 2/0 1 3 2 | line 2: the queens at (row 0, column 0) and (row 1, column 1) share a diagonal
            a1 b2 c3 d4 | line 1: the queens at (row 0, column 3) and (row 1, column 2) share an anti-diagonal
            (0,1) (1,3) (1,0) (3,2) | share a row
            Q3÷1Q2÷4÷3Q | row 2 has no queen
            Solution 1: 0132 | share a diagonal
            0 1 2 3 | share a diagonal
            1 0 3 2 | share an anti-diagonal
            1 3 1 2 | (row 0, column 1) and (row 2, column 1) share a column
            Title/.Q../...Q/Q..Q/..Q. | line 2: the queens at (row 2, column 0) and (row 2, column 3) share a row
            -Q--/---Q/----/--Q- | row 2 has no queen
            .Q../..../Q.../..Q. | row 1 has no queen
            ..../.Q../...Q/Q... | row 0 has no queen
            [[0,0,0],[0,1,0],[1,0,0]] | row 0 has no queen
            """)
    void namesWhatIsWrongWithAPlacement(String input, String message) {
        Ran ran = check(input);

        assertThat(ran.exit()).as(input).isEqualTo(1);
        assertThat(ran.out()).contains(message).hasLineCount(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            `` | no placement
            No solution exists/ | no placement
            2 4 1 3 | line 1: the columns look numbered from 1; if they are, add --one-based
            1 3 0 7 | column 7 is off the board
            4 0 1 0 0/3 0 0 0 1/2 1 0 0 0/1 0 0 1 0 | line 1: the first column may hold row numbers
            a2/b4/c6/d8/e10/f12/g1/h3/i5/j7/k9/l11/m1 | line 13
            1302/1133 ok | line 2: this is written like the placement on line 1
            1 3 0 2/q[0]=0, q[1]=1, q[2]=2, q[3]=3 | line 2
            1 3 0 2/a1b2c3d4 | line 2
            1 3 0 2/a1 a2 a3 a5 | line 2
            1 3 0 2/0 -> 0/1 -> 1/2 -> 2/3 -> 3 | line 2
            1 3 0 2/Queen at row 0, column 0 | line 2
            1 3 0 2/Row 0: 2 | line 2
            1 3 0 2/True False False False | line 2
            1 3 0 2/EQEE | line 2
            1 3 0 2/[] | line 2
            1 3 0 2/[/] | line 3: these brackets hold no placement
            1 3 0 99999999999999999999 | off the board
            1 3 O 2/2 0 3 1 | line 1: '1 3 O 2' may be a damaged placement
            l 3 O 2/2 0 3 1 | line 1
            1 x 0 y/2 0 3 1 | line 1
            1-3-0-2/2 0 3 1 | line 1
            cols: 1 3 0 2/cols: 40 17 99 23 | line 2: column 40 is off the board
            cols: 1 3 0 2/cols: 2 0 | line 2: column 2 is off the board: 2 queens
            0 2 4 1 3/1 3 0 2 | line 2: this placement has N = 4
            .Q../...Q1/Q.../..Q. | line 2: only some rows
            cols: 1 3 0 2/Cols: | line 2: this is written like the placement on line 1
            cols: none found/cols: 1 3 0 2 | line 1: this is written like the placement on line 2
            1 3 0 2/Counts: 92 352 724 | line 2: column 92 is off the board
            Answer: 1/1 3 0 2/Answer: 2//SATISFIABLE | line 3: this numbered heading has no placement
            #Q##/###Q/Q###/##Q#//####/#### | line 6: this is written like the placement on line 1
            1 3 0 2 x | line 1
            1 3 0 2 -4 | line 1
            cols: ? 1 3 0 2 | line 1
            [1, 3, 0, 2, None] | line 1
            q(0,1) q(1,3) q(2,0) q(3,2) q(4,x) | line 1
            1 oops 0 2/2 0 3 1 | line 1
            {"n":5,"columns":[1,3,0,2]} | "n" is 5, but a placement has 4 columns
            {"n":4,"columns":[1,3,0,2]}/{"n":4,"columns":null} | line 2
            1.3.0.2/2 0 3 1 | line 1
            Solution 1: 1302/Solution 2: 2039 | column 9 is off the board
            Solution 1: 1302/Solution 2: 203 | line 2
            b4 d3 a2 c1/A1-B2-C3-D4 | line 2
            b4 d3 a2 c1/a1 a2 b3 b5 | off the board
            1 3 0 2/a1/b2/c3/d5 | line 2: a square is off the board
            `#REF!,3,0,2/2,0,3,1` | a spreadsheet's error
            [1, None, 0, None]/[2, 0, 3, 1] | line 1
            x 3 x x/2 0 3 1 | line 1
            1,3,0,2/###,###,###,### | a spreadsheet's error
            0,1,2,3/1,3,0,2 | line 1: this may be a header or a wrong placement; say which with --header
            a1 a2 a3 a4/1 3 0 2 | --no-header
            no,a,b/0,1,3,0,2/1,2,0,3,1 | line 2: the first column may hold row numbers; if it does, add --numbered
            (1,2) (2,4) (3,1) (4,3) | add --one-based
            see 0132 too/1302 | line 1
            a3 b5 c2 d4 e9 | off the board
            1Q2÷3Q÷Q2÷2Q1 | 4 ranks, but one of 3
            .Q*./...Q/Q.../..Q. | unclear what '*'
            1,3,,0,2 | a field is empty
            0 2 4 1 3/0 | line 2: a lone number
            1/3/0/2 | a lone number
            [1, 3, 0, 2 | never closed
            .Q../...Q/Q... | ends after 3 rows
            .Q../...Q/Q../..Q. | line 3: this row has 3 squares
            {"n":4,"columns":[1,3,0,2.5]} | damaged
            {"schema":2,"columns":[0]} | newer schema
            {"n":4,"columns":[1,3 | never closed
            <svg><g class="board" data-n="4"> | not well-formed
            """)
    void refusesWhatIsDamagedOrAmbiguous(String input, String message) {
        Ran ran = check(input);

        assertThat(ran.exit()).as(input).isEqualTo(2);
        assertThat(ran.out()).as(input).isEmpty();
        assertThat(ran.err()).as(input).contains(message).hasLineCount(1);
    }

    @Test
    void aCompleteListHasEachSolutionOnce() {
        String all = Session.run("list", "10", "--unordered").out()
                + Session.run("list", "10", "--limit", "1").out();

        assertThat(Session.feed(all, "check", "-").exit()).isZero();
        assertThat(Session.feed(all, "check", "-", "--complete").out()).contains("line 725", "0 missing, 1 repeated");
        assertThat(Session.feed("1 3 0 2\n1 3 0 2", "check", "-", "--complete", "--json"))
                .isEqualTo(new Ran(1, """
                        {"schema":1,"n":4,"placements":"2","valid":"2","repeated":"1","missing":"1","passed":false,\
                        "problems":[{"line":2,"message":"this solution was listed before"}],"firstMissing":"2 0 3 1"}
                        """, ""));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Solution: 1302/Solution: 1303",
                "1302/2. 1133",
                "1302/A1 B2/C3 D4",
                "1302/# . . ./. # . ./. . # ./. . . #",
                "Solution 1: 1 3 0 2/Solution # 2: 0 1 3 2",
                "a,b,c,d/1,3,0,2/0,1,2,3",
                "4 . Q . ./3 . . . Q/2 Q . . ./1 . . Q ./  0 1 2 3/0 1 2 3",
                "a1 b2 c3 d4/1 3 0 2",
                "try a1 b2 c3 d4 first/1 3 0 2",
                "1 3 0 2/Try 2: 1133",
                "cols: [1.0, 3.0, 0.0, 2.0]/cols: [0.0, 0.0, 0.0, 0.0]",
                "#Q##/###Q/Q###/##Q#//####/####/####/####",
                "####/####/####/####/#X##/###X/X###/##X#",
                "-Q--/---Q/Q---/--Q-//----/----/----/----",
                "1 3 0 2/Queen at (0, 0)/Queen at (1, 1)/Queen at (2, 2)/Queen at (3, 3)"
            })
    void aWrongPlacementIsNeverTakenForProse(String input) {
        assertThat(Session.feed(input.replace('/', '\n'), "check", "-", "--header")
                        .out())
                .as(input)
                .endsWith("1 of 2 placements valid\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Answer: 1/queen(2,4) queen(1,2) queen(3,1) queen(4,3)/Answer: 2/queen(1,3) queen(2,1) queen(3,4) queen(4,2)/SATISFIABLE",
                "q = array1d(1..4, [2, 4, 1, 3]);/----------/q = array1d(1..4, [3, 1, 4, 2]);/----------/==========",
                "[2] [4] [1] [3]/[3] [1] [4] [2]"
            })
    void readsWhatOtherSolversPrint(String input) {
        assertThat(Session.feed(input.replace('/', '\n'), "check", "-", "--one-based", "--complete", "-q"))
                .isEqualTo(Ran.printing("2 of 2 placements valid\nevery solution for N = 4 is there once\n"));
    }

    @Test
    void optionsSettleWhatHasTwoReadings() {
        String table = ",0,1,2,3\n0,1,3,0,2\n1,2,0,3,1\n";

        assertThat(Session.feed(table, "check", "-", "--header", "--numbered"))
                .isEqualTo(Ran.printing("2 of 2 placements valid\n"));
        assertThat(Session.feed(
                        "0 1 2 3\n0 0 1 0 0\n1 0 0 0 1\n2 1 0 0 0\n3 0 0 1 0", "check", "-", "--header", "--numbered"))
                .isEqualTo(Ran.printing("1 of 1 placement valid\n"));
        assertThat(Session.feed("0,1,2,3\n1,3,0,2", "check", "-", "--no-header").out())
                .endsWith("1 of 2 placements valid\n");
    }

    @Test
    void aSolutionInTwoNotationsIsNoRepeat() {
        String both = Session.run("list", "6").out() + SIXES.get(1) + SIXES.get(2);

        assertThat(Session.feed(both, "check", "-", "--complete").exit()).isZero();
        assertThat(Session.feed(both + SIXES.get(1), "check", "-", "--complete").out())
                .contains("0 missing, 4 repeated");
    }

    @Test
    void proseIsCountedAndAnEmptyHeadingIsAWarning() {
        Ran ran = check("Solution 1:/Solution 2:/1 3 0 2/Done");

        assertThat(ran.exit()).isZero();
        assertThat(ran.err())
                .contains("line 1: this numbered heading", "3 lines of prose")
                .hasLineCount(2);
    }

    @Test
    void refusesAVeryLongLineOfProse() {
        assertThat(check("1 3 0 2/" + "and so on ".repeat(200_000)).err())
                .contains("line 2: a line of prose may have at most");
    }

    @Test
    void tellsApartManySolutionsThatNeedTwoWords() {
        String some = Session.run("list", "18", "--limit", "3000").out();

        assertThat(Session.feed(some + some, "check", "-", "--complete").out())
                .endsWith("666087624 missing, 3000 repeated\n");
    }

    @Property(seed = "7", tries = 200)
    void howAFileIsSavedMakesNoDifference(@ForAll @IntRange(max = 3) int format, @ForAll long seed) {
        Random random = new Random(seed);
        String lineEnd = pick(random, "\n", "\r\n", "\r", "\n\n", " \n", " # note\n", "\n// 1 2\n");
        String text = pick(random, "", "Six queens\n", "a;b;c;d;e;f\n", "# 0 0\n") + SIXES.get(format);
        if (format < 2) {
            text = text.replace(" ", pick(random, ",", ";", "\t", "  ", ", ", "\u00a0"));
        }
        text = "\uFEFF" + text.replace("Q", pick(random, "Q", "q", "♛")).replace("\n", lineEnd);

        assertThat(Session.feed(
                        text.getBytes(pick(random, UTF_8, UTF_16LE, UTF_16BE)), "check", "-", "--complete", "-q"))
                .isEqualTo(Ran.printing("4 of 4 placements valid\nevery solution for N = 6 is there once\n"));
    }

    @SafeVarargs
    private static <T> T pick(Random random, T... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
