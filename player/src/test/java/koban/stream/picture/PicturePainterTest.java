package koban.stream.picture;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import koban.board.theme.Theme;
import koban.geometry.Pos;
import koban.live.Find;
import koban.live.HuntView;
import koban.live.Loot;
import koban.live.Viewer;
import koban.live.Villager;
import koban.map.Feature;
import koban.map.TileMap;
import org.assertj.swing.edt.GuiActionRunner;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("gui")
class PicturePainterTest {
    private static final TileMap TOWN = Throng.town();
    private static final int BOARD_WIDTH = 1280 - HuntSidebar.WIDTH;

    @BeforeAll
    static void installTheme() {
        GuiActionRunner.execute(Theme.LIGHT::install);
    }

    @Test
    void theBoardGivesAwayNeitherAnUnlitChestNorTheSoloTreasure() {
        HuntView one = startedWithFourChests(0);
        HuntView other = startedWithFourChests(100);
        TileMap moved = TOWN.edit(draft -> draft.place(new Pos(9, 25), new Feature.Treasure()));
        HuntView.Sought first = one.sought().get(0);
        List<HuntView.Sought> lit = List.of(
                new HuntView.Sought(1, first.clues(), new Pos(5, 20), 0),
                one.sought().get(1),
                one.sought().get(2),
                one.sought().get(3));

        assertThat(one.sought()).isNotEqualTo(other.sought());
        assertThat(board(TOWN, one)).isEqualTo(board(moved, other));
        assertThat(board(TOWN, one))
                .isNotEqualTo(board(
                        TOWN, new HuntView(1, true, one.tick(), 300, lit, List.of(), one.villagers(), 0, one.clock())));
    }

    @Test
    void aHundredVillagersAreAllNamedAndNoNameCoversAnother() {
        Throng throng = new Throng(TOWN, 100, 1);
        IntStream.range(0, 200).forEach(tick -> throng.tick(1));
        StillBoard backdrop = new StillBoard(TOWN, BOARD_WIDTH, 720, 1);
        OccupiedSpace room = new OccupiedSpace(BOARD_WIDTH, 720);
        NameTags tags = new NameTags(backdrop);
        List<PlacedVillager> figures = throng.host.view().villagers().stream()
                .map(villager -> PlacedVillager.of(villager, 0, backdrop.camera))
                .toList();

        for (int frame = 1; frame <= 5; frame++) {
            backdrop.reset(room);
            tags.choose(figures, frame / 60.0);
            tags.layOut(room, frame / 60.0);
        }

        List<Rectangle> boxes = tags.boxes();
        assertThat(boxes).hasSize(100).allSatisfy(box -> {
            Rectangle letters = new Rectangle(box.x + 1, box.y + 1, box.width - 2, box.height - 2);
            assertThat(boxes).filteredOn(letters::intersects).containsExactly(box);
        });
    }

    @Test
    void hostileNamesStayOffTheRestOfThePicture() {
        for (String name :
                List.of("<html><img src=x>", "\u202eשלום עולם", "W".repeat(9_000), "a" + "\u0301".repeat(99), "")) {
            Viewer viewer = Viewer.Origin.CHANNEL.viewer("1", name);
            Pos tile = TOWN.start();
            HuntView hunt = new HuntView(
                    1,
                    false,
                    1_000,
                    250,
                    List.of(),
                    List.of(new Find(1, tile, viewer, new Loot(name, 1), 0)),
                    List.of(Villager.standing(viewer, tile)),
                    0,
                    1_000);

            BufferedImage frame = new PicturePainter(TOWN, 640, 360).paint(hunt, 0, 10);

            assertThat(IntStream.range(0, 360).map(y -> frame.getRGB(637, y)).distinct())
                    .as("the sidebar's margin")
                    .hasSize(1);
        }
    }

    @Test
    void aNewSizeOrThemeAfterAHuntShowsItsEndAndNotItsLastFind() {
        assertThat(board(TOWN, endedAtTick1000(1_000))).isEqualTo(board(TOWN, endedAtTick1000(0)));
    }

    @Test
    void aLongCommandShrinksRatherThanLoseItsEnd() {
        String line = "Type  !treasurehunters go north";
        TextStyle usual = TextStyle.bold(20, BoardColors.INK);

        assertThat(usual.cut(line, 280)).endsWith("…");
        assertThat(usual.fitting(line, 280, 11).cut(line, 280)).isEqualTo(line);
        assertThat(usual.fitting("!lw", 280, 11).font().getSize()).isEqualTo(20);
    }

    private static HuntView endedAtTick1000(int tickOfFind) {
        Viewer ann = Viewer.Origin.CHANNEL.viewer("1", "Ann");
        Find find = new Find(1, new Pos(5, 20), ann, new Loot("pearl", 1), tickOfFind);
        return new HuntView(1, false, 1_000, 250, List.of(), List.of(find), List.of(), 0, 1_000);
    }

    private static HuntView startedWithFourChests(int firstSeed) {
        return IntStream.iterate(firstSeed, seed -> seed + 1)
                .mapToObj(seed -> new Throng(TOWN, 3, seed).host.view())
                .filter(hunt -> hunt.chestCount() == 4)
                .findFirst()
                .orElseThrow();
    }

    private static List<Integer> board(TileMap map, HuntView hunt) {
        BufferedImage frame = new PicturePainter(map, 1280, 720).paint(hunt, 0, 0);
        return IntStream.range(0, 720)
                .mapToObj(y -> Arrays.hashCode(frame.getRGB(0, y, BOARD_WIDTH, 1, null, 0, BOARD_WIDTH)))
                .toList();
    }
}
