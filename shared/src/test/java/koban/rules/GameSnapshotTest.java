package koban.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import koban.map.Settings;
import koban.rules.chest.Offer;
import koban.rules.gear.Loadout;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameSnapshotTest {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Game FIGHTING = Play.game("SC.X")
            .with(settings -> settings.with(Settings.TIMER, 60).with(Settings.MAX_ENERGY, 200))
            .after("R fight")
            .game();

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            /seat                          | 1                   | the turn must be from 0 to 0, not 1
            /elapsed                       | 61                  | the clock must be from 0 to 60, not 61
            /spent                         | [3, 2]              | off the map
            /spent                         | [0, 4, 0, 4]        | out of order
            /seats/0/at                    | {"x": 4, "y": 0}    | stands where it cannot
            /seats/0/status                | "LOST"              | status and defeat disagree
            /treasure                      | {"x": 2, "y": 0}    | the treasure cannot lie at [2, 0]
            /seats/0/holdings/bought       | 1                   | the energy bought must be
            /seats/0/holdings/crossedOut   | [{"x": 3, "y": 0}]  | no piece crosses out [3, 0]
            /seats/0/steps                 | 2147483647          | the steps must be
            /seats/0/energy                | 201                 | the energy must be from 0 to 200
            /seats/0/hp                    | 101                 | the HP must be from 1 to 100
            /seats/0/hp                    | 0                   | the HP must be from 1 to 100
            /seats/0/chakra                | 61                  | the chakra must be from 0 to 60
            /seats/0/ryo                   | 9223372036854775807 | the ryo must be
            /seats/0/pieces                | -1                  | the pieces in a fight must be from 0 to 1
            /seats/0/pieces                | 2                   | the pieces in a fight must be from 0 to 1
            /seats/0/fight/guardian        | "crab"              | no guardian is called crab
            /seats/0/fight/hp              | 0                   | the guardian's HP must be
            /seats/0/fight/turn            | 2147483647          | the fight's turn must be
            /seats/0/fight/venom           | -1                  | the venom must be
            /seats/0/carried/ryo           | -1                  | the ryo carried must be
            /seats/0/carried/missingHp     | -1                  | the HP missing must be
            /seats/0/carried/missingChakra | -1                  | the chakra missing must be
            """)
    void whatNoGameLeadsToIsRefusedByName(String path, String value, String message) throws JsonProcessingException {
        GameSnapshot damaged = snapshotWith(path, value);

        assertThatIllegalArgumentException()
                .isThrownBy(() -> damaged.restore(FIGHTING.map()))
                .withMessageContaining(message);
    }

    @Test
    void aGuardianHasNoMoreThanItsFullHp() throws JsonProcessingException {
        assertThat(snapshotWith("/seats/0/fight/hp", "1000").restore(FIGHTING.map()))
                .isEqualTo(FIGHTING);
    }

    @Test
    void aLoadoutCannotBringMoreThanFullHp() {
        assertThatIllegalArgumentException().isThrownBy(() -> new Loadout(List.of(), 0, -1, 0));
    }

    private static GameSnapshot snapshotWith(String path, String value) throws JsonProcessingException {
        JsonPointer field = JsonPointer.compile(path);
        JsonNode stored = JSON.valueToTree(GameSnapshot.of(FIGHTING));
        ((ObjectNode) stored.at(field.head())).set(field.last().getMatchingProperty(), JSON.readTree(value));
        return JSON.treeToValue(stored, GameSnapshot.class);
    }

    @Test
    void aGuardianStoredByTheFirstReleaseIsKnown() throws JsonProcessingException {
        var game = snapshotWith("/seats/0/fight/guardian", "\"KITSUNE\"").restore(FIGHTING.map());

        assertThat(((Offer.Fight) game.view().offer()).guardian().name()).isEqualTo("Kitsune");
    }
}
