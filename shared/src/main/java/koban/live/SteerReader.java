package koban.live;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import koban.geometry.Direction;
import koban.geometry.Pos;
import koban.live.ground.Anchor;
import koban.live.ground.Compass;
import koban.live.ground.Gazetteer;
import koban.live.ground.LetterGrid;
import koban.live.text.Typed;
import koban.map.Limits;
import org.jspecify.annotations.Nullable;

/** Reads where the words of one command send a villager: a place, paces, or both. */
final class SteerReader {
    private static final Set<String> STOPS = Set.of("stop", "halt", "stay", "wait");
    private static final Set<String> TO = Set.of("to", "toward", "towards", "from");
    private static final Set<String> FILLERS =
            Set.of("and", "then", "go", "by", "x", "step", "steps", "tile", "tiles", "pace", "paces", "please", "pls");
    private static final Map<String, Pos> HEADINGS = headings();

    /** More tiles than any map has are as good as no number. */
    private static final int NO_NUMBER = Limits.SIDE.max() + 1;

    /** How far "north of the inn" is. */
    private static final int SOME_PACES = 3;

    private final List<String> words;
    private final Gazetteer places;
    private final LetterGrid grid;
    private int next;

    private record Leg(Pos heading, int tiles) {
        Pos paces(int most) {
            return new Pos(heading.x() * Math.min(tiles, most), heading.y() * Math.min(tiles, most));
        }
    }

    SteerReader(List<String> words, Gazetteer places, LetterGrid grid) {
        this.words = words;
        this.places = places;
        this.grid = grid;
    }

    Optional<ChatCommand> read() {
        boolean to = take(TO);
        if (to && isCell()) {
            return Optional.ofNullable(cell()).map(this::pacesFrom);
        }
        Anchor named = named(to);
        if (named != null) {
            return Optional.of(pacesFrom(named));
        }
        if (take(STOPS)) {
            return Optional.of(ChatCommand.Go.STAND);
        }
        Leg first = leg(Typed.isNumber(word(0)));
        return first == null ? Optional.ofNullable(hinted()).map(this::pacesFrom) : Optional.of(walk(first));
    }

    /** Whether all the words were understood. */
    boolean isDone() {
        skipFillers();
        return next == words.size();
    }

    private ChatCommand walk(Leg first) {
        boolean counted = first.tiles < NO_NUMBER;
        Pos paces = counted ? withMoreLegs(first.paces(NO_NUMBER)) : first.paces(SOME_PACES);
        Anchor origin = take(Set.of("of", "from")) ? anyPlace() : null;
        if (origin != null) {
            return new ChatCommand.GoTo(origin, paces.x(), paces.y());
        }
        Direction vertical = paces.y() < 0 ? Direction.UP : Direction.DOWN;
        Direction horizontal = paces.x() < 0 ? Direction.LEFT : Direction.RIGHT;
        if (paces.x() != 0 && paces.y() != 0) {
            return counted
                    ? new ChatCommand.GoTo(null, paces.x(), paces.y())
                    : new ChatCommand.Slant(vertical, horizontal);
        }
        int tiles = counted ? Math.abs(paces.x() + paces.y()) : ChatCommand.Go.ENDLESS;
        return tiles == 0 ? ChatCommand.Go.STAND : new ChatCommand.Go(paces.x() == 0 ? vertical : horizontal, tiles);
    }

    private ChatCommand pacesFrom(Anchor place) {
        Pos paces = withMoreLegs(Pos.ORIGIN);
        return new ChatCommand.GoTo(place, paces.x(), paces.y());
    }

    private Pos withMoreLegs(Pos paces) {
        skipFillers();
        Leg leg = leg(Typed.isNumber(word(0)));
        if (leg == null || leg.tiles == NO_NUMBER) {
            return paces;
        }
        Pos more = leg.paces(NO_NUMBER);
        return withMoreLegs(paces.plus(more.x(), more.y()));
    }

    /** A heading with its number before or after it, if any. */
    private @Nullable Leg leg(boolean numberFirst) {
        int before = numberFirst ? number() : NO_NUMBER;
        skipFillers();
        Pos heading = HEADINGS.get(word(0));
        if (heading == null) {
            return null;
        }
        next++;
        Pos across = HEADINGS.get(word(0));
        if (across != null && heading.x() * across.x() == 0 && heading.y() * across.y() == 0) {
            heading = heading.plus(across.x(), across.y());
            next++;
        }
        skipFillers();
        return new Leg(heading, numberFirst ? before : number());
    }

    private int number() {
        return Typed.isNumber(word(0)) ? Typed.number(words.get(next++), NO_NUMBER) : NO_NUMBER;
    }

    private @Nullable Anchor anyPlace() {
        if (isCell()) {
            return cell();
        }
        Anchor named = named(true);
        return named != null ? named : hinted();
    }

    private boolean isCell() {
        return word(0).length() == 1 && word(0).charAt(0) <= 'z' && !Typed.isNumber(word(0)) && Typed.isNumber(word(1));
    }

    private @Nullable Anchor cell() {
        int column = words.get(next++).charAt(0) - 'a';
        return grid.middle(column, number() - 1).orElse(null);
    }

    /** Unless a place is expected, a landmark called "North" or "Stop" leaves those words their meaning. */
    private @Nullable Anchor named(boolean expected) {
        boolean article = take(Set.of("the"));
        Gazetteer.Match match = places.named(words.subList(next, words.size())).orElse(null);
        if (match == null
                || (!expected
                        && !article
                        && words.subList(next, next + match.words()).stream().allMatch(SteerReader::steers))) {
            return null;
        }
        next += match.words();
        return match.place();
    }

    private @Nullable Anchor hinted() {
        Anchor place = places.hintedBy(word(0)).orElse(null);
        next += place == null ? 0 : 1;
        return place;
    }

    private static boolean steers(String word) {
        return HEADINGS.containsKey(word) || STOPS.contains(word) || Typed.isNumber(word);
    }

    private void skipFillers() {
        while (FILLERS.contains(word(0))) {
            next++;
        }
    }

    private boolean take(Set<String> any) {
        boolean found = any.contains(word(0));
        next += found ? 1 : 0;
        return found;
    }

    private String word(int ahead) {
        return next + ahead < words.size() ? words.get(next + ahead) : "";
    }

    private static Map<String, Pos> headings() {
        Map<String, Pos> headings = new HashMap<>();
        for (Compass point : Compass.values()) {
            Pos heading = new Pos(point.dx, point.dy);
            headings.put(point.word().replace("-", ""), heading);
            headings.put(point.word().replaceAll("(\\w)\\w*-?", "$1"), heading);
        }
        for (Direction way : Direction.ALL) {
            String word = Typed.folded(way.name());
            headings.put(word, Pos.ORIGIN.step(way));
            headings.put(word.substring(0, 1), Pos.ORIGIN.step(way));
        }
        return Map.copyOf(headings);
    }
}
