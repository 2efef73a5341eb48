package koban.live;

import static java.util.Map.entry;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import koban.geometry.Direction;
import koban.live.text.ChatText;
import koban.map.Limits;

/** How commands are typed in chat. */
public final class CommandSyntax {
    private static final Map<String, Direction> HEADINGS = Map.ofEntries(
            entry("north", Direction.UP),
            entry("n", Direction.UP),
            entry("up", Direction.UP),
            entry("u", Direction.UP),
            entry("south", Direction.DOWN),
            entry("s", Direction.DOWN),
            entry("down", Direction.DOWN),
            entry("d", Direction.DOWN),
            entry("west", Direction.LEFT),
            entry("w", Direction.LEFT),
            entry("left", Direction.LEFT),
            entry("l", Direction.LEFT),
            entry("east", Direction.RIGHT),
            entry("e", Direction.RIGHT),
            entry("right", Direction.RIGHT),
            entry("r", Direction.RIGHT));

    private final String prefix;
    private final String lowerPrefix;

    public CommandSyntax(String prefix) {
        this.prefix = ChatText.plain(prefix, ChatText.MESSAGE_LENGTH);
        this.lowerPrefix = this.prefix.toLowerCase(Locale.ROOT);
    }

    public String prefix() {
        return prefix;
    }

    /** Letter case, a reply's leading {@code @Name}, invisible characters and words after a command do not matter. */
    public Optional<ChatCommand> parse(String message) {
        List<String> words = List.of(ChatText.plain(message, ChatText.MESSAGE_LENGTH)
                .toLowerCase(Locale.ROOT)
                .split(" ", -1));
        int at = words.get(0).startsWith("@") && !words.get(0).equals(lowerPrefix) ? 1 : 0;
        if (!word(words, at).equals(lowerPrefix)) {
            return Optional.empty();
        }
        String argument = word(words, at + 2);
        return switch (word(words, at + 1)) {
            case "treasure" -> treasure(argument);
            case "go" -> go(argument, word(words, at + 3));
            case "stats" -> Optional.of(ChatCommand.Word.STATS);
            case "top" -> Optional.of(ChatCommand.Word.TOP);
            case "help", "" -> Optional.of(ChatCommand.Word.HELP);
            default -> Optional.empty();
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
        return prefix
                + switch ((ChatCommand.Word) command) {
                    case START -> " treasure";
                    case STOP -> " treasure stop";
                    case STATS -> " stats";
                    case TOP -> " top";
                    case HELP -> " help";
                };
    }

    private static Optional<ChatCommand> treasure(String argument) {
        return Optional.of(argument.equals("stop") ? ChatCommand.Word.STOP : ChatCommand.Word.START);
    }

    private static Optional<ChatCommand> go(String first, String second) {
        if (first.equals("stop")) {
            return Optional.of(ChatCommand.Go.STAND);
        }
        boolean numberFirst = isNumber(first);
        Direction heading = HEADINGS.get(numberFirst ? second : first);
        if (heading == null) {
            return Optional.empty();
        }
        int tiles = tiles(numberFirst ? first : second);
        return Optional.of(tiles == 0 ? ChatCommand.Go.STAND : new ChatCommand.Go(heading, tiles));
    }

    /** More tiles than any map has are as good as no number. */
    private static int tiles(String word) {
        if (!isNumber(word) || Double.parseDouble(word) > Limits.SIDE.max()) {
            return ChatCommand.Go.ENDLESS;
        }
        return Integer.parseInt(word);
    }

    private static boolean isNumber(String word) {
        return !word.isEmpty() && word.chars().allMatch(c -> c >= '0' && c <= '9');
    }

    private static String word(List<String> words, int index) {
        return index < words.size() ? words.get(index) : "";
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
