package koban.player.playfield;

import static koban.map.TestMaps.draw;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import javax.swing.JPanel;
import koban.geometry.Area;
import koban.geometry.Pos;
import koban.map.Odds;
import koban.map.Settings;
import koban.map.TileMap;
import koban.player.attempt.Attempt;
import koban.player.attempt.Attempts;
import koban.testing.GuiTestCase;
import org.junit.jupiter.api.Test;

class ShadingTest extends GuiTestCase {
    @Test
    void aWallAmongLikelyTilesStaysLitOnlyInsideTheHuntsRegion() {
        TileMap map = draw("SC.......X", "##########")
                .withSettings(settings ->
                        settings.with(Settings.WARMTH, List.of()).with(Settings.ODDS, new Odds(0, 0, 100, 25, 25)));
        Attempt run = Attempts.after(Attempts.solo(map, 1), "R dice");
        Area region = run.view().hunt().region();

        Set<Pos> dimmed = onEventThread(() -> {
            Shading shading = new Shading(new JPanel());
            shading.setWanted(true, run.game());
            return shading.within(map.area(), run);
        });

        assertThat(dimmed).contains(new Pos(region.x() - 1, 1)).doesNotContain(new Pos(region.x(), 1));
    }
}
