package koban.rules;

import static koban.rules.Play.game;
import static org.assertj.core.api.Assertions.assertThat;

import koban.content.Guardian;
import koban.map.Settings;
import koban.rules.action.Refusal;
import koban.rules.chest.Offer;
import koban.rules.event.Defeat;
import koban.rules.event.Event;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class FightTest {
    private final Play chest = game("SC.X");

    @ParameterizedTest
    @MethodSource("koban.content.Guardians#all")
    void everyGuardianDoesExactlyTheDamageThatItShows(Guardian guardian) {
        var play = chest.with(s -> s.with(Settings.DANGER, 7).with(Settings.HP, 999))
                .seedWhere(start ->
                        start.after("R").offer(Offer.Hunter.class).guardian().equals(guardian))
                .after("R fight");

        for (int turn = 0; turn < 4; turn++) {
            var shown = play.offer(Offer.Fight.class);
            var struck = play.after("strike");
            assertThat(play.view().hp() - struck.view().hp()).isEqualTo(shown.damage());
            assertThat(play.view().hp() - play.after("guard").view().hp()).isEqualTo(shown.guardedDamage());
            assertThat(shown.hp() - struck.offer(Offer.Fight.class).hp()).isEqualTo(shown.strikeDamage());
            assertThat(struck.event(Event.GuardianMoved.class).move()).isEqualTo(shown.nextMove());
            play = struck;
        }
    }

    @Test
    void aGuardSoftensTheBlowAndStrengthensTheNextStrike() {
        var fight = chest.seedWhere(
                        play -> play.after("R fight").offer(Offer.Fight.class).damage() > 0)
                .after("R fight");
        var shown = fight.offer(Offer.Fight.class);

        assertThat(shown.guardedDamage()).isPositive().isLessThan(shown.damage());
        assertThat(fight.after("guard").offer(Offer.Fight.class).strikeDamage())
                .isGreaterThan(fight.after("strike").offer(Offer.Fight.class).strikeDamage());
    }

    @Test
    void oneJutsuIsKnownFromTheStart() {
        var fight = chest.after("R fight");
        var spark = fight.view().jutsu().get(0);
        var cast = fight.after("jutsu:1");

        assertThat(cast.view().chakra()).isEqualTo(60 - spark.chakra());
        assertThat(cast.event(Event.GuardianHurt.class).damage()).isEqualTo(spark.power());
    }

    @ParameterizedTest
    @CsvSource({"right, IN_FIGHT", "buy:1, IN_FIGHT", "dice, IN_FIGHT", "jutsu:2, NO_SUCH_JUTSU", "jutsu:1, NO_CHAKRA"})
    void muchIsRefusedInAFight(String action, Refusal why) {
        assertThat(chest.with(s -> s.with(Settings.CHAKRA, 0))
                        .ryo(99)
                        .after("R fight " + action)
                        .refusal())
                .isEqualTo(why);
    }

    @Test
    void aWinGivesAPieceAndLeavesALockedChest() {
        var won = chest.after("R").afterFighting();

        assertThat(won.view().hunt().collected()).isEqualTo(1);
        assertThat(won.after("RL").view().offer()).isInstanceOf(Offer.Locked.class);
    }

    @Test
    void theGameIsLostAtNoHp() {
        var view = chest.with(s -> s.with(Settings.HP, 1))
                .after("R")
                .afterFighting()
                .view();

        assertThat(view.defeat()).isEqualTo(Defeat.HP);
        assertThat(view.hp()).isZero();
    }

    @Test
    void fleeingCostsABlowHealsTheGuardianAndOffersTheChoiceAgain() {
        var fight = chest.after("R fight strike");
        var fled = fight.after("flee");

        assertThat(fight.view().hp() - fled.view().hp())
                .isPositive()
                .isEqualTo(fight.offer(Offer.Fight.class).fleeDamage());
        assertThat(fled.view().offer()).isEqualTo(chest.after("R").view().offer());
        assertThat(fled.after("fight").offer(Offer.Fight.class).hp())
                .isEqualTo(fight.offer(Offer.Fight.class).maxHp());
        assertThat(chest.with(s -> s.with(Settings.HP, 2))
                        .after("R fight flee")
                        .view()
                        .hp())
                .isEqualTo(1);
    }

    @Test
    void guardiansGrowWithDangerAndFloor() {
        var first = chest.after("R fight").offer(Offer.Fight.class);
        var dangerous =
                chest.with(s -> s.with(Settings.DANGER, 7)).after("R fight").offer(Offer.Fight.class);
        var deep = chest.with(s -> s.with(Settings.FLOOR, 26)).after("R fight").offer(Offer.Fight.class);

        assertThat(dangerous.maxHp()).isGreaterThan(first.maxHp());
        assertThat(dangerous.fleeDamage()).isGreaterThan(first.fleeDamage());
        assertThat(deep.maxHp()).isGreaterThan(first.maxHp());
        assertThat(deep.fleeDamage()).isGreaterThan(first.fleeDamage());
    }
}
