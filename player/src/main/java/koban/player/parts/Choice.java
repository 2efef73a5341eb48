package koban.player.parts;

import java.util.List;
import java.util.Optional;
import koban.board.art.Sprite;
import org.jspecify.annotations.Nullable;

/**
 * Something that a player can choose, with its key and its price.
 *
 * @param key a {@link KeyEvent} code
 * @param price what it costs and does; may be empty
 */
public record Choice(
        int key, String label, String price, @Nullable Sprite sprite, boolean allowed, Runnable action) {
    public static Choice of(int key, String label, Runnable action) {
        return new Choice(key, label, "", null, true, action);
    }

    public Choice priced(String words) {
        return new Choice(key, label, words, sprite, allowed, action);
    }

    /** Takes the allowed choice that has this key, and says whether there was one. */
    public static boolean press(List<Choice> choices, int key) {
        Optional<Choice> chosen = choices.stream()
                .filter(choice -> choice.allowed && choice.key == key)
                .findFirst();
        chosen.ifPresent(choice -> choice.action.run());
        return chosen.isPresent();
    }
}
