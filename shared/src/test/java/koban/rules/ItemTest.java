package koban.rules;

import static koban.rules.Play.game;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import koban.content.Effect;
import koban.content.Guardian;
import koban.content.Item;
import koban.content.Items;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.Odds;
import koban.map.Settings;
import koban.rules.chest.Offer;
import koban.rules.event.Event;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ItemTest {
    /** A guardian that opens with a jab and outlasts any first turn. */
    private static final Play GUARDED = game("SC.X")
            .with(s -> s.with(Settings.DANGER, 7))
            .seedWhere(play -> play.after("R fight").offer(Offer.Fight.class).nextMove() == Guardian.Move.JAB);

    private static final Offer.Fight JAB = GUARDED.after("R fight").offer(Offer.Fight.class);

    @ParameterizedTest
    @CsvSource({"COMPONENT, 8", "RARE_COMPONENT, 8", "SCROLL, 6", "ARTIFACT, 10"})
    void theCatalogueHasEveryKind(Item.Kind kind, int count) {
        assertThat(Items.ofKind(kind))
                .hasSize(count)
                .allSatisfy(item -> assertThat(item.text()).contains("" + item.amount()));
        assertThat(Items.all()).extracting(Item::id).doesNotHaveDuplicates();
    }

    static List<Item> components() {
        return Items.all().stream()
                .filter(item -> item.kind().id().endsWith("component"))
                .toList();
    }

    @ParameterizedTest
    @MethodSource("components")
    void aComponentRaisesItsStat(Item item) {
        var play = GUARDED.carrying(item.id()).after("R fight");
        var fight = play.offer(Offer.Fight.class);
        var gains = Map.of(
                Effect.ATTACK, fight.strikeDamage() - JAB.strikeDamage(),
                Effect.DEFENCE, JAB.damage() - fight.damage(),
                Effect.HP, play.view().hp() - 100,
                Effect.CHAKRA, play.view().chakra() - 60);

        assertThat(gains)
                .containsKey(item.effect())
                .allSatisfy((effect, gain) -> assertThat(gain).isEqualTo(effect == item.effect() ? item.amount() : 0));
    }

    @Test
    void rareComponentsRaiseMore() {
        for (Item rare : Items.ofKind(Item.Kind.RARE_COMPONENT)) {
            assertThat(Items.ofKind(Item.Kind.COMPONENT))
                    .filteredOn(common -> common.effect() == rare.effect())
                    .isNotEmpty()
                    .allMatch(common -> common.amount() < rare.amount());
        }
    }

    @ParameterizedTest
    @CsvSource({
        "fireball-scroll, 30, 0, true",
        "thunder-scroll, 12, 0, false",
        "mend-scroll, 0, 30, true",
        "leech-scroll, 14, 14, true",
        "venom-scroll, 8, 0, true"
    })
    void aScrollTeachesItsJutsu(String id, int damage, int healing, boolean guardianStrikes) {
        var fight = GUARDED.carrying(id).missing(52, 0).after("R fight");
        var cast = fight.after("jutsu:2");

        assertThat(cast.offer(Offer.Fight.class).hp()).isEqualTo(JAB.hp() - damage);
        assertThat(cast.view().hp()).isEqualTo(50 + healing - (guardianStrikes ? JAB.damage() : 0));
    }

    @Test
    void venomBitesEveryTurn() {
        var fight = GUARDED.carrying("venom-scroll").after("R fight jutsu:2 guard guard");

        assertThat(fight.offer(Offer.Fight.class).hp()).isEqualTo(JAB.hp() - 24);
    }

    @Test
    void theMirrorReturnsTheBlow() {
        var cast = GUARDED.carrying("mirror-scroll").after("R fight jutsu:2");

        assertThat(cast.view().hp()).isEqualTo(100);
        assertThat(cast.offer(Offer.Fight.class).hp()).isEqualTo(JAB.hp() - JAB.damage());
    }

    @Test
    void aSecondCopyOfAScrollStrengthensItsJutsu() {
        var cast = GUARDED.carrying("fireball-scroll", "fireball-scroll").after("R fight jutsu:2");

        assertThat(cast.view().jutsu()).hasSize(2);
        assertThat(cast.event(Event.GuardianHurt.class).damage()).isEqualTo(45);
    }

    @ParameterizedTest
    @CsvSource({
        "kappa-sandals, ~, 3",
        "kappa-sandals, T, 5",
        "fox-lantern, T, 2",
        "fox-lantern, %, 4",
        "tengu-fan, ^, 4"
    })
    void someArtifactsCheapenTerrain(String id, String terrain, int cost) {
        assertThat(game("S" + terrain + "X").carrying(id).after("R").view().energy())
                .isEqualTo(100 - cost);
    }

    @Test
    void nothingBecomesFree() {
        assertThat(game("S~X").carrying("kappa-sandals", "kappa-sandals").view().cost(1, 0))
                .isEqualTo(1);
    }

    @Test
    void theDowsingRodShowsHiddenTilesButNotTheTreasure() {
        var play = game("S.-+", "X...").carrying("dowsing-rod");

        assertThat(play.view().feature(2, 0)).isInstanceOf(Feature.Penalty.class);
        assertThat(play.view().feature(3, 0)).isNull();
        assertThat(play.view().feature(0, 1)).isNull();
        assertThat(play.after("RL").view().feature(3, 0)).isInstanceOf(Feature.Bonus.class);
    }

    @Test
    void thornMailStrikesBack() {
        assertThat(GUARDED.carrying("thorn-mail")
                        .after("R fight guard")
                        .offer(Offer.Fight.class)
                        .hp())
                .isEqualTo(JAB.hp() - 5);
    }

    @Test
    void theWardingCharmHalvesAPenaltyButNeverCancelsBackToStart() {
        var view = game(Map.of('-', new Feature.Penalty(10, 20, true, true)), "S-X")
                .carrying("warding-charm")
                .ryo(50)
                .after("R")
                .view();

        assertThat(view.energy()).isEqualTo(94);
        assertThat(view.ryo()).isEqualTo(40);
        assertThat(view.at()).isEqualTo(Pos.ORIGIN);
    }

    @Test
    void theBeckoningCatHaggles() {
        assertThat(game("S.X")
                        .energy(5)
                        .carrying("beckoning-cat")
                        .ryo(50)
                        .after("buy:2")
                        .view()
                        .ryo())
                .isEqualTo(36);
    }

    @Test
    void theThirdEyeHalvesTheReveal() {
        assertThat(game("SLX").carrying("third-eye").after("R reveal").view().chakra())
                .isEqualTo(49);
    }

    @Test
    void theIronGauntletHalvesATrap() {
        var trapped = GUARDED.with(s -> s.with(Settings.ODDS, new Odds(100, 0, 0, 0, 0)))
                .carrying("iron-gauntlet");

        assertThat(trapped.after("R dice").view().hp()).isEqualTo(87);
    }

    @Test
    void theGourdAddsHalfToABonus() {
        assertThat(game("S+X")
                        .energy(1)
                        .carrying("bottomless-gourd")
                        .after("R")
                        .view()
                        .energy())
                .isEqualTo(7);
    }

    @Test
    void anItemFoundRaisesThePresentValueWithTheMaximum() {
        var view = game("SLX")
                .seedWhere(
                        play -> play.after("R blind").view().items().get(0).id().equals("ginseng-root"))
                .after("R blind")
                .view();

        assertThat(view.hp()).isEqualTo(110).isEqualTo(view.maxHp());
    }
}
