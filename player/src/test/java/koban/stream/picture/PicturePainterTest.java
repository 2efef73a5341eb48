package koban.stream.picture;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import koban.board.theme.Theme;
import koban.fields.Range;
import koban.geometry.Pos;
import koban.live.Find;
import koban.live.HuntView;
import koban.live.LiveHunt;
import koban.live.Loot;
import koban.live.Viewer;
import koban.live.Villager;
import koban.map.Feature;
import koban.map.LiveSettings;
import koban.map.Settings;
import koban.map.TileMap;
import koban.stream.chat.ChatLine;
import koban.stream.host.Programme;
import org.assertj.swing.edt.GuiActionRunner;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@Tag("gui")
class PicturePainterTest {
    private static final Viewer ANN = Viewer.Origin.CHANNEL.viewer("1", "Ann");

    /** No one wins a chest before its last clue. */
    private static final TileMap TOWN = Throng.town()
            .with(
                    Settings.LIVE,
                    LiveSettings.DEFAULT
                            .with(LiveSettings.CHESTS, new Range(4, 4))
                            .with(LiveSettings.CLUE_EVERY, 20)
                            .with(LiveSettings.BURIED_FOR, 80));

    @BeforeAll
    static void installTheme() {
        GuiActionRunner.execute(Theme.LIGHT::install);
    }

    @Test
    void theBoardGivesAwayNeitherAnUnlitChestNorTheSoloTreasure() {
        HuntView one = new Throng(TOWN, 3, 0).host.view();
        TileMap moved = TOWN.edit(draft -> draft.place(new Pos(9, 25), new Feature.Treasure()));
        List<HuntView.Sought> lit =
                List.of(new HuntView.Sought(1, one.sought().get(0).clues(), new Pos(5, 20), 0));

        assertThat(board(TOWN, one)).isEqualTo(board(moved, one));
        assertThat(board(TOWN, one))
                .isNotEqualTo(board(
                        TOWN, new HuntView(1, true, one.tick(), 300, lit, List.of(), one.villagers(), 3, one.clock())));
    }

    @Test
    void thirtyFiveVillagersAreAllNamedEachByItsFigureAndOnNoOtherNameOrFigure() {
        List<Villager> villagers = IntStream.range(0, 35)
                .mapToObj(n -> Villager.standing(
                        Viewer.Origin.CHANNEL.viewer("" + n, "viewer_" + n), new Pos(3 + n % 7 * 5, 3 + n / 7 * 5)))
                .toList();
        HuntView hunt = new HuntView(0, false, 0, 300, List.of(), List.of(), villagers, 0, 1_000);
        PicturePainter painter = new PicturePainter(TOWN, PictureLayout.FULL, 1280, 720);

        IntStream.range(0, 20).forEach(frame -> painter.paint(shown(TOWN, hunt), 0, frame / 20.0));

        Map<PlacedVillager, Rectangle> boxes = painter.board.nameTags.boxes();
        assertThat(boxes).hasSize(35).allSatisfy((figure, box) -> {
            Rectangle letters = grown(box, -2);
            assertThat(grown(box, 45).contains(figure.x(), figure.y())).isTrue();
            assertThat(boxes.values()).filteredOn(letters::intersects).containsExactly(box);
            assertThat(boxes.keySet()).noneMatch(other -> letters.contains(other.x(), other.y() - 10));
        });
    }

    @ParameterizedTest
    @EnumSource
    void whoeverAsksIsNamedInACrowdOfFiveHundred(PictureLayout layout) {
        Throng throng = new Throng(TOWN, 500, 1);
        IntStream.range(0, 200).forEach(tick -> throng.tick(5));
        PicturePainter painter = new PicturePainter(TOWN, layout, 1280, 720);
        Viewer lost = Viewer.Origin.CHANNEL.viewer("7", "viewer_7");

        throng.host.hear(new ChatLine(lost, false, "!lw me"));
        throng.tick(5);
        painter.paint(throng.host.programme(), 0, 1);

        assertThat(painter.board.nameTags.boxes().keySet())
                .anyMatch(figure -> figure.id().equals(lost.id()));
    }

    @ParameterizedTest
    @EnumSource
    void everyClueOfAChestIsOnThePictureAtOnceAndNothingLiesOverTheBoard(PictureLayout layout) {
        Throng throng = new Throng(TOWN, 1, 1);
        IntStream.range(0, 65 * LiveHunt.TICKS_PER_SECOND).forEach(tick -> throng.tick(0));
        HuntView.Sought chest = throng.host.view().sought().get(0);
        PicturePainter painter = new PicturePainter(TOWN, layout, 1280, 720);

        List<List<ClueList.Card>> pages = new ClueList(painter.sidebar.clueArea(3), 80).pages(List.of(chest));

        assertThat(chest.clues()).hasSize(4);
        assertThat(pages).hasSize(1);
        assertThat(pages.get(0).get(0).lines().stream()
                        .mapToInt(line -> line.words().getCharacterCount())
                        .sum())
                .isGreaterThanOrEqualTo(chest.clues().stream()
                        .mapToInt(clue -> clue.brief().length())
                        .sum());
        PictureLayout.Parts parts = painter.parts;
        assertThat(List.of(parts.band(), parts.panel())).noneMatch(parts.board()::intersects);
    }

    @Test
    void theOverlayIsTheKeyColourOutsideItsCardAndNowhereNearItInside() {
        PicturePainter painter = new PicturePainter(TOWN, PictureLayout.OVERLAY, 640, 360);
        BufferedImage frame = painter.paint(new Throng(TOWN, 35, 1).host.programme(), 0, 0);
        Rectangle card = painter.parts.all();

        assertThat(IntStream.range(0, 640 * 360).filter(i -> {
                    int rgb = frame.getRGB(i % 640, i / 640);
                    return card.contains(i % 640, i / 640)
                            ? KeyColour.tinge(rgb) > KeyColour.MOST_TINGE
                            : rgb != KeyColour.MAGENTA.getRGB();
                }))
                .isEmpty();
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

            BufferedImage frame = new PicturePainter(TOWN, PictureLayout.FULL, 640, 360)
                    .paint(new Programme(TOWN, hunt, 0, false, hunt.standings()), 0, 10);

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
    void theEndingNamesTheWinner() {
        assertThat(Banner.of(new Programme(TOWN, endedAtTick1000(0), 45, true, List.of())))
                .map(banner -> banner.name() + banner.headline())
                .contains("Ann wins the hunt!");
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
        Find find = new Find(1, new Pos(5, 20), ANN, new Loot("pearl", 1), tickOfFind);
        return new HuntView(1, false, 1_000, 250, List.of(), List.of(find), List.of(), 0, 1_000);
    }

    private static Programme shown(TileMap map, HuntView hunt) {
        return new Programme(map, hunt, 0, false, List.of());
    }

    private static Rectangle grown(Rectangle box, int by) {
        return new Rectangle(box.x - by, box.y - by, box.width + 2 * by, box.height + 2 * by);
    }

    private static List<Integer> board(TileMap map, HuntView hunt) {
        PicturePainter painter = new PicturePainter(map, PictureLayout.FULL, 1280, 720);
        BufferedImage frame = painter.paint(shown(map, hunt), 0, 0);
        Rectangle board = painter.parts.board();
        return IntStream.range(0, board.height)
                .mapToObj(y -> Arrays.hashCode(frame.getRGB(0, y, board.width, 1, null, 0, board.width)))
                .toList();
    }
}
