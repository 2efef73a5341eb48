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
        var knife = new Item(
                "pearl-knife", Item.Kind.RARE_COMPONENT, "Pearl Knife", Effect.ATTACK, 4, "Sharp.", "art/knife.png");
        var crab = new Guardian("crab", "Old Crab", 120, 80, List.of(Guardian.Move.BRACE), "golem", null);

        assertThat(JSON.readValue(JSON.writeValueAsString(knife), Item.class)).isEqualTo(knife);
        assertThat(JSON.readValue(JSON.writeValueAsString(crab), Guardian.class))
                .isEqualTo(crab);
    }

    @Test
    void aCardSaysWhatItsEffectDoesUnlessItHasWordsOfItsOwn() {
        Item sandals = Items.withId("kappa-sandals").orElseThrow();

        assertThat(sandals.text()).isEqualTo("Water, and all that flows like it, costs 75% less.");
        assertThat(Item.AMOUNT.with(sandals, 500).text()).endsWith("costs 90% less.");
        assertThat(Item.TEXT.with(sandals, "Dry feet: {n}%.").text()).isEqualTo("Dry feet: 75%.");
    }

    @Test
    void whatTheRulesCouldNotPlayCannotBeMade() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Guardian("idle", "Idler", 100, 100, List.of(), "toad", null))
                .withMessageContaining("round");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Item("curse", Item.Kind.COMPONENT, "Curse", Effect.HP, -200, "", null))
                .withMessageContaining("amount");
    }
}
