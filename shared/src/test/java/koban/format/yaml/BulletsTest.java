package koban.format.yaml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import koban.format.MapYaml;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BulletsTest {
    private static void assertBlamed(String list, String place) {
        assertThatThrownBy(() -> MapYaml.read("grid: ...\n" + list, "a"), list)
                .hasMessageStartingWith("a:" + place + ": this list item begins with ")
                .hasMessageEndingWith("plain dash and a space, \"- \"");
    }

    @ParameterizedTest
    @ValueSource(strings = {"– ", "— ", "‐ ", "− ", "－ ", "–", "• ", "•\t", "◦ ", "\uf0b7\t", "* ", "+ ", "1. ", "-- "})
    void aBulletIsNamedWhereverTheParserStumbles(String bullet) {
        assertBlamed("features:\n  " + bullet + "{type: ruin, at: [1, 0]}\n", "3:3");
        assertBlamed("features:\n" + bullet + "{type: ruin, at: [1, 0]}\n", "3:1");
        assertBlamed("features: # all\n\n  " + bullet + "type: ruin\n    at: [1, 0]\n", "4:3");
        assertBlamed("features:\n  - {type: ruin, at: [2, 0]}\n  " + bullet + "{type: ruin, at: [1, 0]}\n", "4:3");
        assertBlamed("warmth:\n  " + bullet + "1\n  " + bullet + "3\n  " + bullet + "5\n", "3:3");
        assertBlamed("live:\n  loot:\n    " + bullet + "item: gem\n", "4:5");
    }

    @Test
    void aDashNeedsItsSpace() {
        assertBlamed("features:\n  -{type: ruin, at: [1, 0]}\n", "3:3");
    }

    @Test
    void proseAndRowsKeepTheirDashes() throws Exception {
        String prose = "grid: .\ndescription: |\n  – one\n  • two\n";

        assertThat(MapYaml.read(prose, "a").settings().description()).isEqualTo("– one\n• two\n");
        assertThatThrownBy(() -> MapYaml.read(prose + "welth: 2\n", "a")).hasMessageContaining("did you mean wealth");
        assertThatThrownBy(() -> MapYaml.read("costs: |\n  – 1\n", "a")).hasMessageNotContaining("list item");
    }
}
