package org.nqueens.cli.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.nqueens.cli.io.Console;
import org.nqueens.cli.io.Exit;
import org.nqueens.cli.io.Terminal;
import org.nqueens.model.BadInputException;

/** Writes a valid file in any accepted style, damages one placement, and holds {@code check} to the style's oracle. */
class DamagedPlacementsTest {
    private static final List<String> VALUES =
            List.of("", "0", "1", "7", "40", "-1", "2.5", "x", "?", "-", "None", "nan", "oops", "Q", ".");

    /** A # is left out, as it makes a comment on purpose. */
    private static final String TYPOS = "0137xOQ?:-.,; \n[]()/";

    private record Verdict(boolean passed, String text) {}

    private enum Damage {
        ANOTHER_ORDER,
        TWO_IN_A_COLUMN,
        ALL_VALUES,
        ONE_VALUE,
        ONE_VALUE_TWICE,
        TYPO,
        CUT_SHORT,
        LINE_LOST,
        LINE_TWICE,
        EMPTY
    }

    @Property(seed = "24", tries = 5000, shrinking = ShrinkingMode.OFF)
    void aDamagedFilePassesOnlyIfItIsStillRight(@ForAll Random random) throws IOException {
        PlacementStyle style = pick(random, PlacementStyle.ALL);
        int n = 4 + random.nextInt(5);
        int count = 2 + random.nextInt(2);
        List<String> placements = new ArrayList<>();
        IntStream.range(0, count).forEach(each -> placements.add(style.write().apply(solution(random, n))));
        Verdict whole = check(file(style, placements));
        assertThat(whole.text())
                .as("%s", file(style, placements))
                .isEqualTo(count + " of " + count + " placements valid\n");

        int which = random.nextInt(count);
        String damaged = damage(random, style, placements.get(which), n);
        placements.set(which, damaged);
        Verdict verdict = check(file(style, placements));

        if (verdict.passed() && !verdict.text().equals(whole.text())) {
            assertThat(leavesNoTrace(style, damaged, which, n, count))
                    .as("a placement was passed over in%n%s", file(style, placements))
                    .isTrue();
        } else if (verdict.passed()) {
            assertThat(style.sizeIfSolution(damaged))
                    .as("a wrong placement passed in%n%s", file(style, placements))
                    .isEqualTo(n);
        }
    }

    /**
     * Without a label, a placement may leave a file that is right with one less: if less than a row without a queen is left, or only a
     * number that counts the placements or the queens.
     */
    private static boolean leavesNoTrace(PlacementStyle style, String damaged, int which, int n, int count) {
        boolean isFirstUnderHeading = which == 0 && style.before().matches(".*@.*\n");
        String number = damaged.replaceAll("[\\s\",;|.:)]", "");
        return (isFirstUnderHeading || !style.before().matches("(?s).*[\\p{L}\\[@].*"))
                && (List.of("", "" + n, "" + (count - 1), "" + which, "" + (which + 1))
                                .contains(number)
                        || (style.value().matcher(damaged).results().count() < n
                                && !damaged.matches("(?s).*[\\dQX*♛].*")));
    }

    private static String damage(Random random, PlacementStyle style, String text, int n) {
        List<MatchResult> values = style.value().matcher(text).results().toList();
        MatchResult value = pick(random, values);
        List<String> lines = new ArrayList<>(text.lines().toList());
        int line = random.nextInt(lines.size());
        int at = random.nextInt(text.length());
        return switch (pick(random, Arrays.asList(Damage.values()))) {
            case ANOTHER_ORDER -> style.write().apply(permutation(random, n));
            case TWO_IN_A_COLUMN ->
                style.write().apply(random.ints(n, 0, 1 + random.nextInt(n)).toArray());
            case ALL_VALUES ->
                style.value().matcher("a7").find()
                        ? text.replaceAll("\\d", pick(random, List.of("0", "1", "$0$0", "4$0", "-$0", "$0.5")))
                        : text.replaceAll("[QX*♛1]", pick(random, values).group());
            case ONE_VALUE -> text.substring(0, value.start()) + pick(random, VALUES) + text.substring(value.end());
            case ONE_VALUE_TWICE -> text.substring(0, value.end()) + " " + text.substring(value.start());
            case TYPO ->
                text.substring(0, at)
                        + TYPOS.charAt(random.nextInt(TYPOS.length()))
                        + text.substring(at + random.nextInt(2));
            case CUT_SHORT -> text.substring(0, at);
            case LINE_LOST -> {
                lines.remove(line);
                yield String.join("\n", lines);
            }
            case LINE_TWICE -> {
                lines.add(line, lines.get(line));
                yield lines.size() == 2 ? text : String.join("\n", lines);
            }
            case EMPTY -> "";
        };
    }

    private static String file(PlacementStyle style, List<String> placements) {
        StringBuilder file = new StringBuilder("My solutions\n");
        for (int i = 0; i < placements.size(); i++) {
            file.append(style.before().replace("@", String.valueOf(i + 1)))
                    .append(placements.get(i))
                    .append(style.after());
        }
        return file.append("Done in 0.01 s\n").toString();
    }

    /** It spares the parsing of arguments, which would take most of the time. */
    private static Verdict check(String file) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Console console =
                new Console(new ByteArrayInputStream(file.getBytes(UTF_8)), out, System.err, () -> Terminal.NONE);
        CheckCommand command = new CheckCommand();
        command.words = List.of("-");
        try {
            return new Verdict(command.run(console.quiet()) == Exit.DONE, out.toString(UTF_8));
        } catch (BadInputException e) {
            return new Verdict(false, String.valueOf(e.getMessage()));
        }
    }

    private static int[] solution(Random random, int n) {
        return Stream.generate(() -> permutation(random, n))
                .filter(PlacementStyle::isSolution)
                .findFirst()
                .orElseThrow();
    }

    private static int[] permutation(Random random, int n) {
        List<Integer> columns = new ArrayList<>(IntStream.range(0, n).boxed().toList());
        Collections.shuffle(columns, random);
        return columns.stream().mapToInt(Integer::intValue).toArray();
    }

    private static <T> T pick(Random random, List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
