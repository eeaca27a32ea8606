package org.nqueens.cli.io;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nqueens.model.Board;

/** One line of {@code --json} output, which always starts with its schema version. */
public final class Json {
    private static final int SCHEMA = 1;

    private final JsonObject object = new JsonObject();

    /** An object inside another. */
    public Json() {}

    /** A whole line. */
    public static Json line() {
        return new Json().number("schema", SCHEMA);
    }

    /** Counts go in as text too, since many readers round numbers past 2^53. */
    public Json text(String name, Object value) {
        object.addProperty(name, value.toString());
        return this;
    }

    public Json number(String name, @Nullable Number value) {
        object.addProperty(name, value);
        return this;
    }

    public Json seconds(String name, Duration time) {
        return number(name, BigDecimal.valueOf(time.toSeconds()).add(BigDecimal.valueOf(time.toNanosPart() / 1000, 6)));
    }

    public Json flag(String name, @Nullable Boolean value) {
        object.addProperty(name, value);
        return this;
    }

    /** A flag that is there only if it is true. */
    public Json flagIf(String name, boolean isTrue) {
        return isTrue ? flag(name, true) : this;
    }

    public Json object(String name, Json inner) {
        object.add(name, inner.object);
        return this;
    }

    public Json texts(String name, List<String> values) {
        object.add(name, arrayOf(values));
        return this;
    }

    public Json table(String name, List<List<String>> rows) {
        JsonArray array = new JsonArray();
        rows.forEach(row -> array.add(arrayOf(row)));
        object.add(name, array);
        return this;
    }

    private static JsonArray arrayOf(List<String> values) {
        JsonArray array = new JsonArray();
        values.forEach(array::add);
        return array;
    }

    /** Unless it is empty: the board as a ledger names it, and its squares as rows and columns from 0. */
    public Json board(Board board) {
        return board.isEmpty()
                ? this
                : text("board", board.openSquaresInHex())
                        .squares("queens", board.queens())
                        .squares("blocks", board.blocks());
    }

    private Json squares(String name, List<Board.Square> squares) {
        JsonArray array = new JsonArray();
        for (Board.Square square : squares) {
            JsonArray pair = new JsonArray();
            pair.add(square.row());
            pair.add(square.column());
            array.add(pair);
        }
        object.add(name, array);
        return this;
    }

    public Json list(String name, List<Json> items) {
        JsonArray array = new JsonArray();
        items.forEach(item -> array.add(item.object));
        object.add(name, array);
        return this;
    }

    @Override
    public String toString() {
        return object.toString();
    }
}
