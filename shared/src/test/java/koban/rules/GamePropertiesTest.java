package koban.rules;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import koban.content.Effect;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.MapDraft;
import koban.map.Placed;
import koban.map.TileMap;
import koban.rules.action.Action;
import koban.rules.action.ActionText;
import koban.rules.dice.Dice;
import koban.rules.event.Defeat;
import koban.rules.explore.Knowledge;
import koban.rules.explore.Warmth;
import koban.rules.gear.Loadout;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class GamePropertiesTest {
    private static final ObjectMapper JSON = new ObjectMapper();

    @Property(seed = "1", tries = 300)
    void changingWhatThePlayerHasNotLearntChangesNoView(@ForAll long seed) throws Exception {
        var dice = new Dice(seed);
        var start = Engine.start(RandomGames.map(dice), seed);
        var actions = RandomGames.actions(start, dice, 50);
        var learnt = play(start, actions).get(actions.size()).game().view();
        var changed = withOtherSecrets(start, learnt, dice);
        Assume.that(!changed.equals(start));

        var steps = play(start, actions);
        var changedSteps = play(changed, actions);

        for (int i = 0; i < steps.size(); i++) {
            assertThat(changedSteps.get(i).events()).isEqualTo(steps.get(i).events());
        }
        assertThat(everythingIn(changedSteps.get(actions.size()).game().view())).isEqualTo(everythingIn(learnt));
    }

    @Property(seed = "2", tries = 60)
    void aSnapshotAtAnyStepRestoresTheSameGame(@ForAll long seed) throws Exception {
        var dice = new Dice(seed);
        var start = Engine.start(RandomGames.map(dice), seed, Collections.nCopies(dice.between(1, 4), Loadout.FRESH));

        for (Step step : play(start, RandomGames.actions(start, dice, 60))) {
            var stored = JSON.readValue(JSON.writeValueAsString(GameSnapshot.of(step.game())), GameSnapshot.class);
            assertThat(stored.restore(start.map())).isEqualTo(step.game());
        }
    }

    @Property(seed = "3", tries = 300)
    void aGameInPlayAlwaysHasAnActionAndItsNumbersInRange(@ForAll long seed) {
        var dice = new Dice(seed);
        var start = Engine.start(RandomGames.map(dice), seed, Collections.nCopies(dice.between(1, 3), Loadout.FRESH));
        var actions = RandomGames.actions(start, dice, 150);

        assertThat(actions)
                .allSatisfy(action ->
                        assertThat(ActionText.parse(ActionText.of(action))).containsExactly(action));
        for (Step step : play(start, actions)) {
            var view = step.game().view();
            assertThat(step.refusal()).isNull();
            assertThat(view.actions().isEmpty()).isEqualTo(step.game().isOver());
            assertThat(view.energy()).isBetween(0, view.settings().maxEnergy());
            assertThat(view.hp()).isBetween(view.defeat() == Defeat.HP ? 0 : 1, view.maxHp());
            assertThat(view.chakra()).isBetween(0, view.maxChakra());
            assertThat(view.ryo()).isNotNegative();
            assertThat(view.reserve()).isEqualTo(reserveLeft(step.game()));
            if (view.hasMounds()
                    && view.isSeen(start.treasure().x(), start.treasure().y())) {
                assertThat(view.mounds()).contains(start.treasure());
            }
        }
    }

    private static List<Step> play(Game start, List<Action> actions) {
        List<Step> steps = new ArrayList<>(List.of(new Step(start, List.of(), null)));
        actions.forEach(action ->
                steps.add(Engine.apply(steps.get(steps.size() - 1).game(), action)));
        return steps;
    }

    /** Judges what is secret from the rules alone, so that a leak in the view cannot excuse itself. */
    private static Game withOtherSecrets(Game start, PlayerView learnt, Dice dice) {
        TileMap map = start.map();
        List<Pos> trail =
                tiles().stream().filter(at -> learnt.isVisited(at.x(), at.y())).toList();
        int sight = map.settings().sight() == null
                ? Integer.MAX_VALUE
                : map.settings().sight();
        int sense = learnt.items().stream()
                .filter(item -> item.effect() == Effect.SENSE)
                .mapToInt(item -> item.amount())
                .sum();
        MapDraft draft = map.draft();
        List<Pos> hidingPlaces = new ArrayList<>();
        for (Pos at : tiles()) {
            int distance = trail.stream().mapToInt(at::stepsTo).min().orElseThrow();
            Feature feature = map.feature(at);
            if (distance <= sense || map.burials().contains(at) || isLedTo(at, map)) {
                continue;
            }
            if (distance > sight) {
                RandomGames.furnish(draft, at, dice);
            } else if (feature instanceof Feature.Chest) {
                draft.place(at, new Feature.Chest(dice.chance(50)));
            } else if (feature instanceof Feature.Sign) {
                draft.place(at, new Feature.Sign("other"));
            } else if (feature == null || feature.hidden()) {
                draft.place(at, new Feature.Penalty(dice.below(9), 0, dice.chance(50), true));
                hidingPlaces.add(at);
            }
        }
        if (learnt.hasMounds()) {
            // Which mounds a piece leaves goes with the burial; MoundTest shows that it favours none of them.
            boolean pieces = learnt.hunt() != null && learnt.hunt().collected() > 0;
            hidingPlaces = new ArrayList<>(pieces ? List.of() : map.mounds());
            hidingPlaces.removeIf(at -> learnt.isSearched(at.x(), at.y()));
        }
        hidingPlaces.removeIf(at -> !fitsTheHints(at, start, trail, learnt));
        Pos burial = hidingPlaces.isEmpty() ? start.treasure() : dice.pick(hidingPlaces);
        TileMap changed =
                RandomGames.playable(learnt.hasMounds() ? draft : draft.place(burial, new Feature.Treasure()));
        return Engine.start(changed, start.seed(), start.loadouts(), burial);
    }

    /** A wall there would take away a portal that the player may have seen. */
    private static boolean isLedTo(Pos at, TileMap map) {
        return map.features().stream().anyMatch(placed -> placed.feature().equals(new Feature.Portal(at)));
    }

    private static long reserveLeft(Game game) {
        return game.map().features().stream()
                .filter(placed -> !game.sites().spent().contains(Knowledge.tile(game.map(), placed.at())))
                .map(Placed::feature)
                .mapToLong(feature -> feature instanceof Feature.Penalty trap && trap.hidden() ? trap.energy() : 0)
                .sum();
    }

    private static boolean fitsTheHints(Pos treasure, Game start, List<Pos> trail, PlayerView learnt) {
        var distances = start.map().settings().warmth();
        var region = learnt.hunt() == null ? null : learnt.hunt().region();
        return learnt.status() != Status.WON
                && (region == null || region.contains(treasure))
                && trail.stream()
                        .allMatch(at -> Warmth.at(at.stepsTo(treasure), distances)
                                == Warmth.at(at.stepsTo(start.treasure()), distances));
    }

    /** By reflection, so that a method added to the view is covered too. */
    private static Map<String, Object> everythingIn(PlayerView view) throws Exception {
        Map<String, Object> answers = new TreeMap<>();
        answers.put("features", view.featuresIn(view.area()));
        for (Method method : PlayerView.class.getDeclaredMethods()) {
            if (Modifier.isPublic(method.getModifiers()) && method.getParameterCount() == 0) {
                answers.put(method.getName(), method.invoke(view));
            } else if (Modifier.isPublic(method.getModifiers())
                    && List.of(method.getParameterTypes()).equals(List.of(int.class, int.class))) {
                for (Pos at : tiles()) {
                    answers.put(method.getName() + at, method.invoke(view, at.x(), at.y()));
                }
            }
        }
        // These two are told of the hidden penalties on purpose.
        answers.keySet().removeAll(List.of("reserve", "hidesWayBack"));
        return answers;
    }

    private static List<Pos> tiles() {
        List<Pos> tiles = new ArrayList<>();
        for (int tile = 0; tile < RandomGames.SIDE * RandomGames.SIDE; tile++) {
            tiles.add(new Pos(tile % RandomGames.SIDE, tile / RandomGames.SIDE));
        }
        return tiles;
    }
}
