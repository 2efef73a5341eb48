package koban.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import koban.analysis.bots.BotKind;
import koban.analysis.bots.Simulation;
import koban.content.Effect;
import koban.content.Guardian;
import koban.content.Item;
import koban.content.Items;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.Placed;
import koban.map.Roster;
import koban.map.Settings;
import koban.map.TestMaps;
import koban.map.TileMap;
import koban.rules.chest.Offer;
import koban.rules.event.Event;
import koban.rules.gear.Loadout;
import koban.store.JsonStore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Chests that name their cards, ryo and guardian, and the texts that a map shows. */
class NamedChestTest {
    private static final Item KNIFE =
            new Item("knife", Item.Kind.RARE_COMPONENT, "Pearl Knife", Effect.ATTACK, 4, "", "art/knife.png");
    private static final Guardian CRAB =
            new Guardian("Crab", "Old Crab", 50, 10, List.of(Guardian.Move.JAB), "golem", null);
    private static final Feature BOSS =
            new Feature.Chest(false, List.of("knife", "whetstone", "third-eye", "rice-cake"), 90, "Crab");

    private static Play boss(String row, Item item, Guardian guardian) {
        TileMap map = Roster.GUARDIANS.with(Roster.ITEMS.with(TestMaps.draw(row), item), guardian);
        return Play.start(map.edit(draft -> draft.place(new Pos(1, 0), BOSS)), 1, List.of(Loadout.FRESH));
    }

    @Test
    void aChestHasTheGuardianTheCardsAndTheRyoThatItNames() {
        Play met = boss("SC.X", KNIFE, CRAB).after("R");
        assertThat(met.offer(Offer.Hunter.class).guardian()).isEqualTo(CRAB);

        Play beaten = met.afterFighting();
        assertThat(beaten.view().offer()).isEqualTo(new Offer.Locked(4, 32, null));
        assertThat(beaten.after("reveal pick:1").event(Event.Loot.class)).isEqualTo(new Event.Loot(KNIFE, 0, 90));
        assertThat(met.overSeeds(30)
                        .map(play -> play.after("R")
                                .afterFighting()
                                .after("blind")
                                .event(Event.Loot.class)
                                .card()))
                .containsOnly(0, 1, 2, 3);
    }

    @Test
    void aChestThatNamesNothingRollsAsIfNoOtherDid() {
        for (String chest : List.of("L", "C")) {
            for (long seed = 0; seed < 20; seed++) {
                String actions = chest.equals("L") ? "RR reveal pick:1" : "RR fight";
                Play plain = Play.game("SC" + chest + "X").seed(seed);
                Play beside = boss("SC" + chest + "X", KNIFE, CRAB).seed(seed);

                assertThat(beside.after(actions).events())
                        .isEqualTo(plain.after(actions).events());
            }
        }
    }

    @Test
    void theViewTellsNothingBeforeItsTime() {
        var gift = new Feature.Bonus(1, 0, false, "A rice ball.");
        Play play = Play.game(Map.of('g', gift), "SgX").with(map -> map.with(Settings.ENDING, "The end."));
        PlayerView afar = boss("SC.X", KNIFE, CRAB).view();

        assertThat(afar.feature(1, 0)).isEqualTo(new Feature.Chest(false));
        assertThat(afar.settings()).isEqualTo(Settings.named("Test"));
        assertThat(play.view().feature(1, 0)).isEqualTo(new Feature.Bonus(1, 0, false));
        assertThat(play.view().ending() + play.view().settings().ending()).isEmpty();
        assertThat(play.after("R").event(Event.Bonus.class).text()).isEqualTo("A rice ball.");
        assertThat(play.after("RR").view().ending()).isEqualTo("The end.");
    }

    @Test
    void twoMapsItemsOfOneIdAreCarriedAndSavedWhole(@TempDir Path folder) throws IOException {
        Item charm = new Item("knife", Item.Kind.ARTIFACT, "Not a Knife", Effect.HP, 30, "Warm.", null);
        Item whetstone = Items.withId("whetstone").orElseThrow();
        Play fighting = boss("SC.X", charm, CRAB)
                .seats(new Loadout(List.of(KNIFE, whetstone), 0, 0, 0))
                .after("R fight");
        Play looted = fighting.after("strike strike reveal pick:1");
        assertThat(looted.view().items()).containsExactly(KNIFE, whetstone, charm);

        var store = new JsonStore<>(folder.resolve("game.json"), GameSnapshot.class, 1);
        for (Play play : List.of(fighting, looted)) {
            store.save(GameSnapshot.of(play.game()));
            PlayerView restored = store.load()
                    .value()
                    .orElseThrow()
                    .restore(play.game().map())
                    .view();

            assertThat(restored.items()).isEqualTo(play.view().items());
            assertThat(restored.offer()).isEqualTo(play.view().offer());
        }
    }

    @Test
    void noGuardianHangsABot() {
        for (Guardian.Move move : Guardian.Move.values()) {
            for (int corner = 0; corner < 8; corner++) {
                var guardian = new Guardian(
                        "Crab",
                        "Crab",
                        corner % 2 == 0 ? 1 : 1_000,
                        corner % 4 < 2 ? 1 : 1_000,
                        List.of(move),
                        "toad",
                        null);
                TileMap map = boss("SC.X", KNIFE, guardian).game().map().with(Settings.FLOOR, corner < 4 ? 1 : 999);

                assertThat(Simulation.run(map, BotKind.ADVENTURER, 1, 1).wins())
                        .as("%s", guardian)
                        .isEqualTo(1);
                assertThat(Simulation.run(map, BotKind.RANDOM, 2, 1).runs()).isEqualTo(2);
            }
        }
    }

    @Test
    void aFarSenseShowsAllWithinReachAtEveryStep() {
        Item rod = Item.AMOUNT.with(Items.withId("dowsing-rod").orElseThrow(), 3);
        Play play = Play.game("S...+.+", "...+..X").seats(new Loadout(List.of(rod), 0, 0, 0));

        assertThat(play.view().featuresIn(play.view().area())).isEmpty();
        assertThat(play.after("RR").view().featuresIn(play.view().area()))
                .extracting(Placed::at)
                .containsExactly(new Pos(4, 0), new Pos(3, 1));
    }

    @Test
    void aHoardOfTheStrongestItemsStillStrikesForward() {
        Play play = boss("SC.X", KNIFE, CRAB)
                .seats(new Loadout(Collections.nCopies(30, Item.AMOUNT.with(KNIFE, 9_999)), 0, 0, 0));

        assertThat(play.after("R fight").offer(Offer.Fight.class).strikeDamage())
                .isEqualTo(299_980);
    }
}
