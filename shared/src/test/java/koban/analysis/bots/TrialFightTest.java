package koban.analysis.bots;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import koban.content.Guardian;
import koban.map.Settings;
import org.junit.jupiter.api.Test;

class TrialFightTest {
    private static final Settings NO_JUTSU = Settings.named("").with(Settings.CHAKRA, 0);

    private static Guardian guardian(int hp, int damage, Guardian.Move move) {
        return new Guardian("crab", "Crab", hp, damage, List.of(move), "toad", null);
    }

    @Test
    void aFightCostsWhatItsTurnsAddUpTo() {
        Guardian jabber = guardian(40, 100, Guardian.Move.JAB);

        // A strike of 10, a guard and a counter of 20 beat its 22 HP, for a jab of 7 and a guarded one of 2.
        // With a piece held it has 30 HP, and those jabs do 10 and 3.
        assertThat(TrialFight.cost(NO_JUTSU, jabber, 0)).contains(new TrialFight.Cost(9, 0, 3));
        assertThat(TrialFight.cost(NO_JUTSU, jabber, 1)).contains(new TrialFight.Cost(13, 0, 3));
    }

    @Test
    void aLongHarmlessFightIsFreeAndAHopelessOneHasNoCost() {
        assertThat(TrialFight.cost(NO_JUTSU, guardian(1_000, 100, Guardian.Move.GATHER), 1)
                        .orElseThrow()
                        .hp())
                .isZero();
        assertThat(TrialFight.cost(NO_JUTSU, guardian(1_000, 1_000, Guardian.Move.SMASH), 0))
                .isEmpty();
    }
}
