package koban.rules;

import static koban.rules.Play.game;
import static org.assertj.core.api.Assertions.assertThat;

import koban.rules.event.Defeat;
import koban.rules.event.Event;
import koban.rules.gear.Loadout;
import org.junit.jupiter.api.Test;

class RaceTest {
    private static Play race(String... rows) {
        return game(rows).energy(10).seats(Loadout.FRESH, Loadout.FRESH);
    }

    @Test
    void aMoveEndsTheTurnAndABonusGoesToTheFirstToCome() {
        var game = race("S+.X").after("RR").game();

        assertThat(game.seat()).isZero();
        assertThat(game.view(0).energy()).isEqualTo(14);
        assertThat(game.view(1).energy()).isEqualTo(9);
    }

    @Test
    void theFirstOnAChestChoosesFirst() {
        var game = race("SL.X").after("RR blind R").game();

        assertThat(game.view(0).items()).hasSize(1);
        assertThat(game.view(1).offer()).isNull();
    }

    @Test
    void eachRacerHasAHuntAndATrailOfTheirOwn() {
        var game = race(".SCX").after("RL").game();

        assertThat(game.view(0).hunt()).isNotNull();
        assertThat(game.view(1).hunt()).isNull();
        assertThat(game.view(1).warmth(2, 0)).isNull();
    }

    @Test
    void theFirstOnTheTreasureWins() {
        var game = race(".SX").after("LR").game();

        assertThat(game.isOver()).isTrue();
        assertThat(game.view(1).status()).isEqualTo(Status.WON);
        assertThat(game.view(0).defeat()).isEqualTo(Defeat.OUTRUN);
    }

    @Test
    void theRaceGoesOnWithoutAStrandedRacer() {
        var play = race("9S..X").energy(9).after("LR");

        assertThat(play.game().view(0).defeat()).isEqualTo(Defeat.ENERGY);
        assertThat(play.after("RR").game().view(1).status()).isEqualTo(Status.WON);
    }

    @Test
    void aRacerWhoseLastHopeIsTakenLoses() {
        var play = race("SL.X").energy(1).after("RR blind");

        assertThat(play.events()).contains(new Event.Lost(1, Defeat.ENERGY));
        assertThat(play.game().isOver()).isFalse();
    }
}
