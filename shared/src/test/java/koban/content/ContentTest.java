package koban.content;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.List;
import org.junit.jupiter.api.Test;

class ContentTest {
    private static final ObjectMapper JSON = new ObjectMapper();

    @Test
    void anItemOrAGuardianFromNoCatalogueSurvivesJsonWhole() throws Exception {
        var knife = new Item("pearl-knife", Item.Kind.RARE_COMPONENT, "Pearl Knife", Effect.ATTACK, 4, "Sharp.");
        var crab = new Guardian("crab", "Old Crab", 120, 80, List.of(Guardian.Move.BRACE), "golem");

        assertThat(JSON.readValue(JSON.writeValueAsString(knife), Item.class)).isEqualTo(knife);
        assertThat(JSON.readValue(JSON.writeValueAsString(crab), Guardian.class))
                .isEqualTo(crab);
    }

    @Test
    void whatTheRulesCouldNotPlayCannotBeMade() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Guardian("idle", "Idler", 100, 100, List.of(), "toad"))
                .withMessageContaining("round");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Item("curse", Item.Kind.COMPONENT, "Curse", Effect.HP, -200, ""))
                .withMessageContaining("amount");
    }
}
