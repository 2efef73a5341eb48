package koban.rules.action;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import koban.geometry.Direction;

/** The stable spelling of actions, as in {@code left}, {@code pick:2} and {@code RRDL}. */
public final class ActionText {
    private static final Map<String, Action> BY_WORD = Map.ofEntries(
            Map.entry("up", new Action.Move(Direction.UP)),
            Map.entry("down", new Action.Move(Direction.DOWN)),
            Map.entry("left", new Action.Move(Direction.LEFT)),
            Map.entry("right", new Action.Move(Direction.RIGHT)),
            Map.entry("blind", new Action.PickBlind()),
            Map.entry("reveal", new Action.Reveal()),
            Map.entry("fight", new Action.Fight()),
            Map.entry("dice", new Action.RollDice()),
            Map.entry("strike", new Action.Strike()),
            Map.entry("guard", new Action.Guard()),
            Map.entry("flee", new Action.Flee()),
            Map.entry("reset", new Action.Reset()));
    private static final Map<Action, String> WORDS = new HashMap<>();

    static {
        BY_WORD.forEach((word, action) -> WORDS.put(action, word));
    }

    private ActionText() {}

    public static String of(Action action) {
        if (action instanceof Action.Pick pick) {
            return "pick:" + (pick.card() + 1);
        } else if (action instanceof Action.Cast cast) {
            return "jutsu:" + (cast.jutsu() + 1);
        } else if (action instanceof Action.Buy buy) {
            return "buy:" + buy.energy();
        } else if (action instanceof Action.Wait wait) {
            return "wait:" + wait.seconds();
        } else if (action instanceof Action.Reseed reseed) {
            return "reset:" + reseed.seed();
        }
        return WORDS.getOrDefault(action, "");
    }

    /** The one action that a word stands for, or the moves of a string such as {@code RRDL}; none for other text. */
    public static List<Action> parse(String text) {
        String word = text.strip().toLowerCase(Locale.ROOT);
        Action named = BY_WORD.get(word);
        if (named != null) {
            return List.of(named);
        }
        int colon = word.indexOf(':');
        return colon < 0
                ? moves(word)
                : withNumber(word.substring(0, colon), word.substring(colon + 1).strip());
    }

    private static List<Action> withNumber(String verb, String number) {
        try {
            return switch (verb) {
                case "pick" -> List.of(new Action.Pick(Integer.parseInt(number) - 1));
                case "jutsu" -> List.of(new Action.Cast(Integer.parseInt(number) - 1));
                case "buy" -> List.of(new Action.Buy(Integer.parseInt(number)));
                case "wait" -> List.of(new Action.Wait(Integer.parseInt(number)));
                case "reset" -> List.of(new Action.Reseed(Long.parseLong(number)));
                default -> List.of();
            };
        } catch (NumberFormatException e) {
            return List.of();
        }
    }

    private static List<Action> moves(String letters) {
        List<Action> moves = new ArrayList<>();
        for (int i = 0; i < letters.length(); i++) {
            Optional<Direction> direction = Direction.ofLetter(letters.charAt(i));
            if (direction.isEmpty()) {
                return List.of();
            }
            moves.add(new Action.Move(direction.get()));
        }
        return moves;
    }
}
