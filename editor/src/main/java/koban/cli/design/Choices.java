package koban.cli.design;

import java.util.Arrays;
import java.util.Optional;

/** Reads an option's word here and not in picocli, whose message for a wrong one lists Java names. */
final class Choices {
    private Choices() {}

    static <E extends Enum<E>> Optional<E> of(E[] choices, String word) {
        return Arrays.stream(choices)
                .filter(choice -> choice.name().equalsIgnoreCase(word))
                .findFirst();
    }
}
