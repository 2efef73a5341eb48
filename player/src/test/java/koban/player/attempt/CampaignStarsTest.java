package koban.player.attempt;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import koban.analysis.bots.Bot;
import koban.analysis.bots.BotKind;
import koban.analysis.bots.Completist;
import koban.analysis.bots.Travellers;
import koban.board.art.AvatarLook;
import koban.format.UnreadableMapException;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.TileMap;
import koban.player.levels.Level;
import koban.player.levels.ShippedMaps;
import koban.rules.Status;
import koban.rules.action.Action;
import koban.rules.gear.Loadout;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The campaign's third star takes care, and can be had. */
class CampaignStarsTest {
    private static final int TRAVELLERS = 5;
    private static final int GAMES = 40;
    private static List<TileMap> maps;

    @BeforeAll
    static void readTheCampaign() throws UnreadableMapException {
        maps = ShippedMaps.all().stream()
                .filter(Level::isInCampaign)
                .map(Level::map)
                .toList();
    }

    @Test
    void theExplorerEarnsThreeStarsUnderNoMound() {
        assertThat(maps)
                .allSatisfy(map -> assertThat(map.mounds())
                        .as(map.settings().name())
                        .noneMatch(burial -> earnsThree(map, 1, burial, Loadout.FRESH, BotKind.EXPLORER.create(1))));
    }

    @Test
    void whereTheTreasureIsFixedTheExplorerStaysBelowThreeStars() {
        assertThat(maps).filteredOn(map -> map.treasure() != null).allSatisfy(map -> {
            Par par = Par.of(map);

            assertThat(IntStream.range(1000, 1000 + GAMES)
                            .mapToObj(seed -> Par.play(map, BotKind.EXPLORER, seed, 5000)))
                    .filteredOn(played -> played.game().view().status() == Status.WON)
                    .extracting(played -> par.stars(Score.of(played).total()))
                    .isNotEmpty()
                    .doesNotContain(3);
        });
    }

    @Test
    void aCarefulPlayerWithUsualLootCanEarnThreeStarsOnEachFairMap() {
        Travellers party = Travellers.fresh(TRAVELLERS, 1);
        for (TileMap map : maps) {
            Loadout loot = party.typical();
            List<Pos> mounds = map.mounds();
            if (!mounds.isEmpty()) {
                assertThat(IntStream.range(0, GAMES)
                                .anyMatch(seed -> earnsThree(
                                        map, seed, mounds.get(seed % mounds.size()), loot, careful(map, seed))))
                        .as(map.settings().name())
                        .isTrue();
            }
            party = party.cross(map).onward();
        }
    }

    private static Bot careful(TileMap map, long seed) {
        boolean hasHunt = map.features().stream()
                .anyMatch(placed -> placed.feature() instanceof Feature.Chest chest && !chest.locked());
        return hasHunt ? new Completist(seed) : BotKind.SAGE.create(seed);
    }

    private static boolean earnsThree(TileMap map, long seed, Pos burial, Loadout loot, Bot bot) {
        Attempt run = Attempt.start(map, seed, List.of(new Racer(AvatarLook.NINJA, null)), loot, false)
                .restarted(seed, burial);
        for (Optional<Action> next = bot.next(run.view()); next.isPresent(); next = bot.next(run.view())) {
            run = run.then(next.get());
        }
        return run.winner().isPresent() && Debrief.of(run).starsEarned() == 3;
    }
}
