package koban.rules;

import static koban.rules.Play.game;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import koban.content.Item;
import koban.map.Settings;
import koban.rules.action.Refusal;
import koban.rules.chest.Formulas;
import koban.rules.chest.Offer;
import koban.rules.event.Event;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LockedChestTest {
    private final Play chest = game("SL.X");

    @ParameterizedTest
    @CsvSource({
        "1, 2, 0, 30, 55",
        "2, 2, 0, 30, 55",
        "3, 2, 5, 60, 110",
        "4, 2, 5, 60, 110",
        "5, 3, 10, 90, 165",
        "6, 3, 10, 90, 165",
        "7, 3, 20, 120, 220"
    })
    void wealthSetsChoicesArtifactsAndRyo(int wealth, int choices, int artifactPercent, int leastRyo, int mostRyo) {
        var rich = chest.with(s -> s.with(Settings.WEALTH, wealth));
        var opened =
                rich.overSeeds(2000).map(play -> play.after("R reveal pick:1")).toList();
        var cards = opened.stream()
                .map(play -> play.event(Event.Revealed.class).items())
                .toList();
        var ryo = opened.stream().mapToLong(play -> play.view().ryo()).summaryStatistics();
        long artifacts = cards.stream()
                .flatMap(items -> items.stream())
                .filter(item -> item.kind() == Item.Kind.ARTIFACT)
                .count();

        assertThat(cards).allSatisfy(items -> assertThat(items).hasSize(choices).doesNotHaveDuplicates());
        assertThat(Formulas.artifactPercent(rich.view().settings())).isEqualTo(artifactPercent);
        assertThat(artifacts * 100.0 / (2000 * choices)).isCloseTo(artifactPercent, within(1.2));
        assertThat(ryo.getMin()).isEqualTo(leastRyo);
        assertThat(ryo.getMax()).isEqualTo(mostRyo);
    }

    @Test
    void theRyoBonusGrowsWithTheFloorAndRoundsDown() {
        var settings = chest.with(s -> s.with(Settings.WEALTH, 5).with(Settings.FLOOR, 3))
                .view()
                .settings();

        assertThat(Formulas.ryoBonus(settings, 1)).isEqualTo(121);
    }

    @ParameterizedTest
    @CsvSource({"1, 1, 22", "5, 1, 27", "1, 10, 40", "7, 10, 45"})
    void revealingCostsChakra(int wealth, int floor, int cost) {
        var offered = chest.with(s -> s.with(Settings.WEALTH, wealth).with(Settings.FLOOR, floor))
                .after("R");

        assertThat(offered.offer(Offer.Locked.class).revealCost()).isEqualTo(cost);
        assertThat(offered.after("reveal").view().chakra()).isEqualTo(60 - cost);
    }

    @Test
    void revealingIsRefusedWithoutTheChakra() {
        assertThat(chest.with(s -> s.with(Settings.CHAKRA, 21))
                        .after("R reveal")
                        .refusal())
                .isEqualTo(Refusal.NO_CHAKRA);
        assertThat(chest.with(s -> s.with(Settings.CHAKRA, 22))
                        .after("R reveal")
                        .view()
                        .chakra())
                .isZero();
    }

    @Test
    void aBlindPickIsFreeAndGivesAnyOfTheCards() {
        var picks = chest.overSeeds(40).map(play -> {
            var cards = play.after("R reveal").offer(Offer.Locked.class).items();
            var blind = play.after("R blind").view();
            assertThat(blind.chakra()).isEqualTo(blind.maxChakra());
            return cards.indexOf(blind.items().get(0));
        });

        assertThat(picks).containsOnly(0, 1);
    }

    @Test
    void cardsStayTurnedAndTheChestIsSpentByOnePick() {
        var cards = chest.after("R reveal").offer(Offer.Locked.class).items();
        var picked = chest.after("R reveal R L pick:2");

        assertThat(chest.after("R").offer(Offer.Locked.class).items()).isNull();
        assertThat(picked.view().items()).containsExactly(cards.get(1));
        assertThat(picked.after("RL").view().offer()).isNull();
    }

    @ParameterizedTest
    @CsvSource({
        "R pick:1, NOT_REVEALED",
        "R reveal pick:3, NO_SUCH_CARD",
        "R reveal pick:0, NO_SUCH_CARD",
        "R reveal reveal, ALREADY_REVEALED",
        "R fight, NO_HUNTER_CHEST"
    })
    void wrongChoicesAreRefused(String actions, Refusal why) {
        assertThat(chest.after(actions).refusal()).isEqualTo(why);
    }

    @Test
    void aChestNeverBlocksOrHarmsARoute() {
        var view = game("SLCX").energy(3).after("RRR").view();

        assertThat(view.status()).isEqualTo(Status.WON);
        assertThat(view.hp()).isEqualTo(100);
    }

    @Test
    void theOrderOfVisitsNeverRollsAgain() {
        var between = game("LSL", "..X").with(s -> s.with(Settings.WEALTH, 7));
        var leftFirst = between.after("L blind RR blind").view();
        var rightFirst = between.after("R blind LL blind").view();

        assertThat(leftFirst.items())
                .containsExactly(rightFirst.items().get(1), rightFirst.items().get(0));
        assertThat(leftFirst.ryo()).isEqualTo(rightFirst.ryo());
    }
}
