package koban.player.attempt;

import static koban.map.TestMaps.draw;
import static org.assertj.core.api.Assertions.assertThat;

import koban.analysis.bots.BotKind;
import koban.board.art.AvatarLook;
import koban.geometry.Direction;
import koban.rules.action.Action;
import koban.rules.gear.Loadout;
import org.junit.jupiter.api.Test;

class CompanyTest {
    private static final Company PAIR = Company.usual(AvatarLook.NINJA).withSeat(1, null);

    @Test
    void everyPersonHasKeysAndAnAvatarOfTheirOwnHoweverTheSeatsWereFilled() {
        Company four = PAIR.withSeat(3, BotKind.SAGE)
                .withSeat(3, null)
                .withSeat(0, BotKind.RANDOM)
                .without(2)
                .withSeat(0, null)
                .withSeat(3, null);

        assertThat(four.racers()).map(Racer::keys).containsExactlyInAnyOrder(StepKeys.values());
        assertThat(four.racers()).map(Racer::avatar).doesNotHaveDuplicates();
    }

    @Test
    void aRaceThatWasPutAsideAddsToTheTallySince() {
        Attempt putAside = wonByItsStarter(PAIR);
        Company since = PAIR.after(wonByItsStarter(PAIR));

        assertThat(since.after(putAside).tally()).startsWith("Ninja 2, ");
    }

    @Test
    void anotherCompanyStartsAnotherTally() {
        Company tallied = PAIR.after(wonByItsStarter(PAIR));

        assertThat(tallied.withName(0, "Left").hasTally()).isTrue();
        assertThat(tallied.withSeat(2, null).hasTally()).isFalse();
    }

    private static Attempt wonByItsStarter(Company company) {
        return Attempt.start(draw("SX"), 1, company.racers(), Loadout.FRESH, false)
                .then(new Action.Move(Direction.RIGHT));
    }
}
