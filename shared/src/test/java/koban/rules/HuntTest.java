package koban.rules;

import static java.util.stream.Collectors.joining;
import static koban.rules.Play.game;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import koban.geometry.Area;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.Odds;
import koban.map.Settings;
import koban.map.Terrain;
import koban.rules.chest.Formulas;
import koban.rules.chest.Hunt;
import koban.rules.chest.Offer;
import koban.rules.event.Event;
import koban.rules.event.Event.Dice.Outcome;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HuntTest {
    private static final Odds ALWAYS_A_PIECE = new Odds(0, 0, 100, 25, 25);
    private static final Odds ALWAYS_A_TRAP = new Odds(100, 0, 0, 25, 25);

    private final Play chests = game("SCCCCC.X");

    @ParameterizedTest
    @CsvSource({"1, 2, 8", "2, 2, 11", "3, 3, 14", "4, 3, 17", "5, 4, 20", "6, 4, 23", "7, 4, 26"})
    void dangerSetsThePiecesAndTheTrap(int danger, int pieces, int trapDamage) {
        var offered = chests.with(s -> s.with(Settings.DANGER, danger).with(Settings.ODDS, ALWAYS_A_TRAP))
                .after("R");

        assertThat(offered.view().hunt()).isEqualTo(new Hunt(pieces, 0, null));
        assertThat(offered.offer(Offer.Hunter.class).trapDamage()).isEqualTo(trapDamage);
        assertThat(offered.after("dice").view().hp()).isEqualTo(100 - trapDamage);
    }

    @Test
    void aTrapRoundsDownAndLeavesOneHp() {
        var trapped = chests.with(s -> s.with(Settings.ODDS, ALWAYS_A_TRAP));

        assertThat(trapped.with(s -> s.with(Settings.HP, 99))
                        .after("R dice")
                        .view()
                        .hp())
                .isEqualTo(92);
        assertThat(trapped.missing(98, 0).after("R dice").view().hp()).isEqualTo(1);
    }

    @Test
    void everyChestLooksTheSameAndOnlyAnUnlockedOneStartsTheHunt() {
        var play = game("SLCX");

        assertThat(play.view().feature(1, 0)).isEqualTo(play.view().feature(2, 0));
        assertThat(play.after("R").view().hunt()).isNull();
        assertThat(play.after("RR").view().offer()).isInstanceOf(Offer.Hunter.class);
        assertThat(play.after("RRL").view().offer()).isInstanceOf(Offer.Locked.class);
    }

    @ParameterizedTest
    @CsvSource({"1, TRAP", "30, TRAP", "31, NOTHING", "70, NOTHING", "71, PIECE", "100, PIECE"})
    void theDieDecidesByItsBoundsAndSpendsTheChest(int roll, Outcome outcome) {
        var rolled = chests.seedWhere(
                        play -> play.after("R dice").event(Event.Dice.class).roll() == roll)
                .after("R dice");

        assertThat(rolled.event(Event.Dice.class).outcome()).isEqualTo(outcome);
        assertThat(rolled.view().hunt().collected()).isEqualTo(outcome == Outcome.PIECE ? 1 : 0);
        assertThat(rolled.view().offer()).isNull();
    }

    @Test
    void oddsMoveTheBounds() {
        var kind = chests.seedWhere(
                        play -> play.after("R dice").event(Event.Dice.class).roll() == 31)
                .with(s -> s.with(Settings.ODDS, new Odds(10, 20, 70, 25, 25)));

        assertThat(kind.after("R dice").event(Event.Dice.class).outcome()).isEqualTo(Outcome.PIECE);
    }

    @ParameterizedTest
    @CsvSource({"SR.X, R, 25", "SLRX, RR, 25", "SCRX, RR, 50", "SCCRX, R dice R dice R, 25"})
    void aRuinHoldsAChestMoreOftenWhileTheHuntIsOn(String row, String actions, double percent) {
        long found = game(row)
                .with(s -> s.with(Settings.ODDS, ALWAYS_A_PIECE))
                .overSeeds(4000)
                .filter(play -> play.after(actions).event(Event.Ruin.class).chest())
                .count();

        assertThat(found / 40.0).isCloseTo(percent, within(2.0));
    }

    @Test
    void aRuinIsRolledOnce() {
        var ruin = game("SRCX");
        var empty = ruin.seedWhere(play -> play.after("R").view().offer() == null
                && new Rolls(play.game().seed(), play.view().settings()).ruinHoldsChest(new Pos(1, 0), true));
        var full = ruin.seedWhere(play -> play.after("R").view().offer() != null);

        assertThat(empty.after("RRL").view().offer()).isNull();
        assertThat(full.after("RL").view().hasChest(1, 0)).isTrue();
        assertThat(full.after("RLR").view().offer()).isInstanceOf(Offer.Hunter.class);
    }

    @ParameterizedTest
    @CsvSource({
        "1, 1, component, 100", "2, 4, rare-component, 150", "1, 5, scroll, 0", "2, 7, artifact, 0",
        "3, 2, rare-component, 150", "4, 3, scroll, 200", "3, 6, artifact, 0", "4, 7, artifact scroll, 0",
        "5, 1, scroll, 200", "6, 4, artifact, 0", "7, 5, artifact, 300", "7, 7, artifact scroll, 500"
    })
    void theLastPiecePaysByPiecesAndWealth(int danger, int wealth, String kinds, int ryo) {
        var play = chests.with(s ->
                s.with(Settings.DANGER, danger).with(Settings.WEALTH, wealth).with(Settings.ODDS, ALWAYS_A_PIECE));
        var whole = play.after(
                "R dice ".repeat(Formulas.piecesNeeded(play.view().settings())).strip());

        assertThat(whole.view().items().stream().map(item -> item.kind().id()).collect(joining(" ")))
                .isEqualTo(kinds);
        assertThat(whole.view().ryo()).isEqualTo(ryo);
        assertThat(whole.event(Event.HuntReward.class))
                .isEqualTo(new Event.HuntReward(whole.view().items(), ryo));
        assertThat(whole.after("R").view().offer()).isInstanceOf(Offer.Locked.class);
    }

    @Test
    void eachPieceShrinksARegionThatHoldsTheTreasure() {
        var treasure = new Pos(13, 9);
        var map = chests.with(s -> s.with(Settings.DANGER, 7).with(Settings.ODDS, ALWAYS_A_PIECE))
                .game()
                .map()
                .reframed(new Area(0, 0, 20, 14), Terrain.PATH)
                .edit(draft -> draft.place(treasure, new Feature.Treasure()));

        Play.start(map, 0, chests.game().loadouts()).overSeeds(50).forEach(start -> {
            Play play = start;
            Area before = map.area();
            for (int piece = 1; piece <= 4; piece++) {
                assertThat(play.view().feature(13, 9)).isNull();
                play = play.after("R dice");
                Area region = play.view().hunt().region();
                assertThat(region.contains(treasure)).isTrue();
                assertThat(before.intersection(region)).isEqualTo(region).isNotEqualTo(before);
                before = region;
            }
            assertThat(before).isEqualTo(new Area(13, 9, 1, 1));
            assertThat(play.view().feature(13, 9)).isEqualTo(new Feature.Treasure());
        });
    }

    @Test
    void knowingTheSeedTellsNoMoreThanTheRegion() {
        var rolls = new Rolls(5, chests.view().settings());
        var map = new Area(0, 0, 20, 14);
        var region = rolls.region(map, new Pos(13, 9), 1);

        assertThat(rolls.region(map, new Pos(region.x(), region.y()), 1)).isEqualTo(region);
        assertThat(rolls.region(map, new Pos(region.right() - 1, region.bottom() - 1), 1))
                .isEqualTo(region);
    }
}
