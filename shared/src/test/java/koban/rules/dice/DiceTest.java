package koban.rules.dice;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class DiceTest {
    @Test
    void matchesTheReferenceVectorsOfSplitMix64() {
        var dice = new Dice(1234567);

        assertThat(dice.nextLong()).isEqualTo(6457827717110365317L);
        assertThat(dice.nextLong()).isEqualTo(3203168211198807973L);
        assertThat(dice.nextLong()).isEqualTo(Long.parseUnsignedLong("9817491932198370423"));
    }

    @Test
    void theOrderOfKeysMatters() {
        assertThat(Dice.stream(1, 2, 3).nextLong())
                .isNotEqualTo(Dice.stream(1, 3, 2).nextLong());
    }
}
