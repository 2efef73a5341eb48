package koban.live;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import koban.geometry.Direction;
import koban.live.ground.Anchor;
import koban.live.ground.Gazetteer;
import koban.live.ground.LetterGrid;
import koban.live.text.ChatText;
import koban.live.text.Typed;
import koban.map.TileMap;

/** How commands are typed in the chat of a hunt on one map. */
public final class CommandSyntax {
    private final String prefix;
    private final Pattern opening;
    private final Gazetteer places;
    private final LetterGrid grid;

    private CommandSyntax(TileMap map) {
        prefix = ChatText.plain(map.settings().live().prefix(), ChatText.MESSAGE_LENGTH);
        places = new Gazetteer(map);
        grid = LetterGrid.of(map);
        // A phone puts a space after punctuation, and a reply begins with @Name.
        StringBuilder pattern = new StringBuilder("(?:@\\S+ )??");
        Typed.folded(prefix)
                .codePoints()
                .forEach(c -> pattern.append(Pattern.quote(Character.toString(c)))
                        .append(Character.isLetterOrDigit(c) ? "" : " ?"));
        opening = Pattern.compile(pattern + "(?:(?<= )|(?![\\p{L}\\p{N}'’]))");
    }

    public static CommandSyntax of(TileMap map) {
        return new CommandSyntax(map);
    }

    public String prefix() {
        return prefix;
    }

    /** Words after a command do not matter, unless it leaves out {@code go}: then they make it talk. */
    public Optional<ChatCommand> parse(String message) {
        String line = Typed.folded(message);
        Matcher opened = opening.matcher(line);
        if (!opened.lookingAt()) {
            return Optional.empty();
        }
        List<String> words = Typed.words(line.substring(opened.end()));
        if (words.isEmpty()) {
            return Optional.of(ChatCommand.Word.HELP);
        }
        List<String> rest = words.subList(1, words.size());
        return switch (words.get(0)) {
            case "treasure" -> Optional.of(rest.indexOf("stop") == 0 ? ChatCommand.Word.STOP : ChatCommand.Word.START);
            case "go", "walk", "move", "run" -> Optional.of(go(rest));
            case "goto" -> {
                words.set(0, "to");
                yield Optional.of(go(words));
            }
            case "join", "play" -> Optional.of(ChatCommand.Word.JOIN);
            case "me", "where", "whereami" -> Optional.of(ChatCommand.Word.ME);
            case "stats" -> Optional.of(ChatCommand.Word.STATS);
            case "top" -> Optional.of(ChatCommand.Word.TOP);
            case "help", "commands" -> Optional.of(ChatCommand.Word.HELP);
            // Whoever types this wants a hunt, and not a walk to the start.
            case "start" -> Optional.empty();
            default -> {
                SteerReader reader = new SteerReader(words, places, grid);
                yield reader.read().filter(steer -> reader.isDone());
            }
        };
    }

    /** The line that gives a command. */
    public String spell(ChatCommand command) {
        if (command instanceof ChatCommand.Go go) {
            Direction heading = go.heading();
            if (heading == null) {
                return prefix + " go stop";
            }
            return prefix + " go " + compassWord(heading)
                    + (go.tiles() == ChatCommand.Go.ENDLESS ? "" : " " + go.tiles());
        }
        if (command instanceof ChatCommand.Slant slant) {
            return prefix + " go " + compassWord(slant.vertical()) + compassWord(slant.horizontal());
        }
        if (command instanceof ChatCommand.GoTo goTo) {
            Anchor place = goTo.place();
            return prefix + " go" + (place == null ? "" : " to " + place.name()) + paces(goTo.south(), "north", "south")
                    + paces(goTo.east(), "west", "east");
        }
        return prefix
                + switch ((ChatCommand.Word) command) {
                    case START -> " treasure";
                    case STOP -> " treasure stop";
                    case JOIN -> " join";
                    case ME -> " me";
                    case STATS -> " stats";
                    case TOP -> " top";
                    case HELP -> " help";
                    case GO_WHERE -> " go";
                };
    }

    private ChatCommand go(List<String> words) {
        return new SteerReader(words, places, grid).read().orElse(ChatCommand.Word.GO_WHERE);
    }

    private static String paces(int count, String less, String more) {
        return count == 0 ? "" : " " + Math.abs(count) + " " + (count < 0 ? less : more);
    }

    private static String compassWord(Direction heading) {
        return switch (heading) {
            case UP -> "north";
            case DOWN -> "south";
            case LEFT -> "west";
            case RIGHT -> "east";
        };
    }
}
