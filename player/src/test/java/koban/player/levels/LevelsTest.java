package koban.player.levels;

import static koban.map.TestMaps.draw;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.stream.LongStream;
import koban.analysis.generator.Difficulty;
import koban.format.UnreadableMapException;
import koban.geometry.Pos;
import koban.map.Settings;
import koban.map.TestMaps;
import koban.map.TileMap;
import koban.rules.Engine;
import org.junit.jupiter.api.Test;

class LevelsTest {
    private static final MapCode CODE = new MapCode(MapCode.Size.SMALL, Difficulty.EASY, 7_966_447);

    @Test
    void theDailyBurialIsNeverGivenAwayByTheStartsOwnWarmth() {
        TileMap map = TestMaps.draw("So........oo");

        assertThat(LongStream.range(0, 30).mapToObj(day -> Engine.burial(map, Origin.seedThatLeavesAChoice(map, day))))
                .containsOnly(new Pos(10, 0), new Pos(11, 0));
    }

    @Test
    void aCodeIsReadHoweverItIsTyped() {
        String text = CODE.toString();

        assertThat(text).startsWith("SE2-7K3QF").hasSize(10);
        assertThat(MapCode.parse(" " + text.toLowerCase(Locale.ROOT).replace('-', ' ')))
                .isEqualTo(CODE);
    }

    @Test
    void anyOneWrongLetterInACodeIsCaught() {
        String text = CODE.toString().replace("-", "");
        for (int place = 0; place < text.length(); place++) {
            for (char wrong : "0123456789ABCDEFGHJKMNPQRSTUVWXYZ".toCharArray()) {
                String typed = text.substring(0, place) + wrong + text.substring(place + 1);
                if (!typed.equals(text)) {
                    assertThatThrownBy(() -> MapCode.parse(typed), typed).hasMessageContaining("mistake");
                }
            }
        }
    }

    @Test
    void aCodeGivesTheSameMapAndTheSameRolls() throws UnreadableMapException {
        Level mine = Origin.of(CODE).load();

        assertThat(Origin.of(MapCode.parse(CODE.toString())).load()).isEqualTo(mine);
        assertThat(mine.seedForNewGame()).isEqualTo(CODE.seed());
    }

    @Test
    void aCodeOfAnotherGeneratorIsExplained() {
        MapCode released = MapCode.parse("SE-7K3QF6");
        MapCode coming = MapCode.parse(new MapCode(3, CODE.size(), CODE.difficulty(), 1).toString());

        assertThatThrownBy(released::requireCurrent)
                .hasMessageContainingAll("older Koban", "--size 14x10 --difficulty easy --seed 7966447");
        assertThatThrownBy(coming::requireCurrent).hasMessageContaining("newer Koban");
    }

    @Test
    void everyDayHasAMapOfItsOwn() {
        LocalDate first = LocalDate.of(2027, 1, 1);

        assertThat(first.datesUntil(first.plusYears(10)).map(MapCode::daily)).doesNotHaveDuplicates();
    }

    @Test
    void theNextMapOfAFileLiesBesideIt() {
        TileMap map = draw("SX").with(Settings.NEXT, "./caves\\two.yaml");

        Level level = new Level(Origin.of(Path.of("trip", "one.yaml")), map, null);

        assertThat(level.next()).contains(Origin.of(Path.of("trip", "caves", "two.yaml")));
    }

    @Test
    void theShippedCampaignLeadsFromEachMapToTheNext() throws UnreadableMapException {
        List<Level> campaign =
                ShippedMaps.all().stream().filter(Level::isInCampaign).toList();

        assertThat(campaign).hasSizeGreaterThanOrEqualTo(10);
        for (int i = 1; i < campaign.size(); i++) {
            assertThat(campaign.get(i - 1).next()).contains(campaign.get(i).origin());
        }
    }
}
