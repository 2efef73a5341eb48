package koban.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import koban.content.Guardian;
import koban.content.Guardians;
import koban.geometry.Direction;
import koban.map.Settings;
import koban.map.TestMaps;
import koban.map.TileMap;
import koban.rules.action.Action;
import koban.rules.fight.Strength;
import koban.rules.gear.Gear;
import org.junit.jupiter.api.Test;

class RehearsalTest {
    private static final TileMap MAP = TestMaps.draw("SCCX")
            .withSettings(settings -> settings.with(Settings.HP, 9_000).with(Settings.WEALTH, 3));
    private static final Action RIGHT = new Action.Move(Direction.RIGHT);

    @Test
    void foretellsTheFightAndNothingOfTheReward() {
        int rewardsThatRaisedHp = 0;
        for (long seed = 0; seed < 30; seed++) {
            Game second = Engine.apply(
                            win(Engine.apply(Engine.start(MAP, seed), RIGHT).game()), RIGHT)
                    .game();
            Rehearsal rehearsal = Rehearsal.of(second.view()).after(new Action.Fight());
            while (!rehearsal.isWon()) {
                rehearsal = rehearsal.after(new Action.Strike());
            }

            PlayerView won = win(second).view();

            assertThat(rehearsal.hp()).isEqualTo(won.hp() - (won.maxHp() - 9_000));
            assertThat(rehearsal.chakra()).isEqualTo(60);
            assertThat(rehearsal.offer()).isNull();
            rewardsThatRaisedHp += won.maxHp() > 9_000 ? 1 : 0;
        }
        assertThat(rewardsThatRaisedHp).isPositive();
    }

    @Test
    void cannotTryTheDiceOrAStep() {
        Rehearsal rehearsal =
                Rehearsal.of(Engine.apply(Engine.start(MAP, 1), RIGHT).game().view());

        assertThat(rehearsal.moves()).containsExactly(new Action.Fight());
        assertThatThrownBy(() -> rehearsal.after(new Action.RollDice())).isInstanceOf(IllegalArgumentException.class);
        assertThatThrownBy(() -> rehearsal.after(RIGHT)).isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void eachPieceHeldAddsFortyPercentToAGuardian() {
        var oni = Guardians.withId("oni").orElseThrow();
        var settings = MAP.settings().with(Settings.DANGER, 1);

        assertThat(new Strength(oni, settings, 0).maxHp()).isEqualTo(55);
        assertThat(new Strength(oni, settings, 1).maxHp()).isEqualTo(77);
        assertThat(new Strength(oni, settings, 0).blow(Guardian.Move.SMASH, Gear.NONE))
                .isEqualTo(21);
        assertThat(new Strength(oni, settings, 1).blow(Guardian.Move.SMASH, Gear.NONE))
                .isEqualTo(30);
    }

    private static Game win(Game atChest) {
        Game game = Engine.apply(atChest, new Action.Fight()).game();
        while (game.view().isFighting()) {
            game = Engine.apply(game, new Action.Strike()).game();
        }
        return game;
    }
}
