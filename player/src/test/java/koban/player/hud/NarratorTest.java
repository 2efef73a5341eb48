package koban.player.hud;

import static koban.map.TestMaps.draw;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import koban.map.Feature;
import koban.map.Settings;
import koban.map.TileMap;
import koban.player.attempt.Attempts;
import org.junit.jupiter.api.Test;

class NarratorTest {
    @Test
    void aSignThatIsReadAgainIsToldOnceButLikeBonusesEachTime() {
        TileMap map = draw(Map.of('a', new Feature.Sign("North"), 'b', new Feature.Sign("South")), "Sa++b.X")
                .with(Settings.MAX_ENERGY, 200);

        assertThat(Narrator.latest(Attempts.after(Attempts.solo(map, 1), "RRRRLLLLR"), 6))
                .map(LogLine::text)
                .containsExactly("North", "South", "Bonus: +5 energy.", "Bonus: +5 energy.");
    }
}
