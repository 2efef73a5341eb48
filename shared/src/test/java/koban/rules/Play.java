package koban.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import koban.content.Items;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.Settings;
import koban.map.TestMaps;
import koban.map.TileMap;
import koban.rules.action.Action;
import koban.rules.action.ActionText;
import koban.rules.action.Refusal;
import koban.rules.chest.Offer;
import koban.rules.event.Event;
import koban.rules.gear.Loadout;

/** A game for a test to set up and play in words; {@code events} and {@code refusal} are those of the last line. */
record Play(Game game, List<Event> events, Refusal refusal) {
    static Play game(String... rows) {
        return game(Map.of(), rows);
    }

    static Play game(Map<Character, Feature> legend, String... rows) {
        return start(TestMaps.draw(legend, rows), 1, List.of(Loadout.FRESH));
    }

    static Play start(TileMap map, long seed, List<Loadout> seats) {
        return new Play(Engine.start(map, seed, seats), List.of(), null);
    }

    Play with(UnaryOperator<Settings> settings) {
        return start(game.map().withSettings(settings), game.seed(), game.loadouts());
    }

    Play energy(int energy) {
        return with(settings -> settings.with(Settings.ENERGY, energy));
    }

    Play seed(long seed) {
        return start(game.map(), seed, game.loadouts());
    }

    Play buried(int x, int y) {
        return new Play(Engine.start(game.map(), game.seed(), game.loadouts(), new Pos(x, y)), List.of(), null);
    }

    Play seats(Loadout... seats) {
        return start(game.map(), game.seed(), List.of(seats));
    }

    Play ryo(int ryo) {
        return seats(new Loadout(view().items(), ryo, 0, 0));
    }

    Play missing(int hp, int chakra) {
        return seats(new Loadout(view().items(), view().ryo(), hp, chakra));
    }

    Play carrying(String... ids) {
        var items = Arrays.stream(ids).map(id -> Items.withId(id).orElseThrow()).toList();
        return seats(new Loadout(items, view().ryo(), 0, 0));
    }

    Stream<Play> overSeeds(int count) {
        return LongStream.range(0, count).mapToObj(this::seed);
    }

    Play seedWhere(Predicate<Play> wanted) {
        return overSeeds(5000).filter(wanted).findFirst().orElseThrow();
    }

    /** Plays actions as {@code run} spells them, separated by spaces. Only the last may be refused. */
    Play after(String line) {
        List<Event> happened = new ArrayList<>();
        Step step = new Step(game, List.of(), null);
        for (String word : line.split(" ", -1)) {
            assertThat(ActionText.parse(word)).as(word).isNotEmpty();
            for (Action action : ActionText.parse(word)) {
                assertThat(step.refusal()).as("the refusal before %s", word).isNull();
                step = Engine.apply(step.game(), action);
                happened.addAll(step.events());
            }
        }
        return new Play(step.game(), happened, step.refusal());
    }

    /** Challenges the guardian, and strikes until the fight is over. */
    Play afterFighting() {
        Play play = after("fight");
        while (play.view().isFighting()) {
            play = play.after("strike");
        }
        return play;
    }

    PlayerView view() {
        return game.view();
    }

    <T extends Offer> T offer(Class<T> kind) {
        return kind.cast(view().offer());
    }

    <T extends Event> T event(Class<T> kind) {
        return events.stream()
                .filter(kind::isInstance)
                .map(kind::cast)
                .findFirst()
                .orElseThrow();
    }
}
