package koban.rules.action;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import koban.geometry.Direction;

/** The stable spelling of actions, as in {@code left}, {@code pick:2} and {@code RRDL}. */
public final class ActionText {
    private static final Map<String, Action> BY_WORD = Stream.concat(
                    Direction.ALL.stream().map(Action.Move::new),
                    Stream.of(
                            new Action.PickBlind(),
                            new Action.Reveal(),
                            new Action.Fight(),
                            new Action.RollDice(),
                            new Action.Strike(),
                            new Action.Guard(),
                            new Action.Flee(),
                            new Action.Reset()))
            .collect(Collectors.toMap(ActionText::of, action -> action));

    private ActionText() {}

    public static String of(Action action) {
        return switch (action.kind()) {
            case MOVE -> ((Action.Move) action).direction().name().toLowerCase(Locale.ROOT);
            case REVEAL, FIGHT, STRIKE, GUARD, FLEE, RESET ->
                action.kind().name().toLowerCase(Locale.ROOT);
            case PICK_BLIND -> "blind";
            case ROLL_DICE -> "dice";
            case PICK -> "pick:" + (((Action.Pick) action).card() + 1);
            case CAST -> "jutsu:" + (((Action.Cast) action).jutsu() + 1);
            case BUY -> "buy:" + ((Action.Buy) action).energy();
            case WAIT -> "wait:" + ((Action.Wait) action).seconds();
            case RESEED -> "reset:" + ((Action.Reseed) action).seed();
        };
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
