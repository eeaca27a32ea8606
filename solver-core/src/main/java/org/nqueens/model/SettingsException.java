package org.nqueens.model;

import java.util.Arrays;
import java.util.function.UnaryOperator;

/** Settings do not go together. A front end can word that with its own names for them. */
public final class SettingsException extends BadInputException {
    private static final long serialVersionUID = 1L;

    private final String template;
    private final String[] settings;

    /** Creates the exception, from a message with a {@code %s} for each setting, which is the name of its method. */
    public SettingsException(String template, String... settings) {
        super(fill(template, settings, setting -> setting + "()"));
        this.template = template;
        this.settings = settings.clone();
    }

    /** Returns the message, with each setting's name passed through a function. */
    public String describe(UnaryOperator<String> naming) {
        return fill(template, settings, naming);
    }

    private static String fill(String template, String[] settings, UnaryOperator<String> naming) {
        return template.formatted(Arrays.stream(settings).map(naming).toArray());
    }
}
