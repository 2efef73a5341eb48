package koban.editor.balance;

import static koban.map.TestMaps.draw;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Point;
import java.awt.event.KeyEvent;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.IntStream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JList;
import koban.analysis.bots.BotKind;
import koban.analysis.findings.Finding;
import koban.analysis.findings.FindingCode;
import koban.board.theme.Ink;
import koban.editor.EditorTestCase;
import koban.editor.canvas.MapCanvas;
import koban.editor.document.Region;
import koban.editor.workbench.Menu;
import koban.geometry.Pos;
import koban.map.Settings;
import koban.map.TileMap;
import koban.player.game.GamePanel;
import koban.rules.Status;
import org.junit.jupiter.api.Test;

class BalanceTest extends EditorTestCase {
    private static final TileMap MEADOW =
            draw("S,,,,,,,", ",,,,T,,,", ",,T,,,,,", ",,,,,,,X").with(Settings.ENERGY, 25);
    private static final TileMap FORK = draw("o.S...o").with(Settings.WARMTH, List.of());

    @Test
    void wallingInTheTreasureTurnsTheVerdictRedAndUndoTurnsItGreen() throws IOException {
        start(MEADOW);
        awaitVerdict("Winnable with 6 to spare; bots win \\d+%", Ink.GOOD);
        assertThat(problems()).isEmpty();

        press(KeyEvent.VK_8);
        drag(7, 2, 6, 2, 6, 3);
        awaitVerdict("Unwinnable: treasure walled in", Ink.BAD);
        assertThat(problems())
                .singleElement()
                .satisfies(finding -> assertThat(finding.message()).startsWith("The treasure is walled in"));

        menu(Menu.EDIT, "Undo");
        awaitVerdict("Winnable with 6 to spare; bots win \\d+%", Ink.GOOD);
        assertThat(problems()).isEmpty();

        menu(Menu.EDIT, "Redo");
        awaitVerdict("Unwinnable: treasure walled in", Ink.BAD);
        assertThat(problems()).extracting(Finding::code).containsExactly(FindingCode.NO_SURE_ROUTE);
    }

    @Test
    void problemLeadsToItsTileAndItsFixIsOneUndoStep() throws IOException {
        TileMap tooLittle = draw("S,,T,X").with(Settings.ENERGY, 5);
        start(tooLittle);
        awaitVerdict("No sure route: 7 energy short; bots win 0%", Ink.BAD);
        JList<?> list = window.list("problems").target();

        robot.click(list, new Point(40, 10));
        assertThat(onEventThread(() -> bench.document().chosen())).isEqualTo(new Pos(2, 0));
        assertThat(map()).isEqualTo(tooLittle);

        robot.click(list, new Point(onEventThread(list::getWidth) - 30, 10));
        awaitVerdict("Winnable with none to spare.*", Ink.GOOD);
        assertThat(map().settings().energy()).isEqualTo(12);

        act(() -> bench.document().undo());
        awaitVerdict("No sure route: 7 energy short.*", Ink.BAD);
        assertThat(map()).isEqualTo(tooLittle);

        int height = onEventThread(() -> list.getParent().getHeight());
        window.button("Show all problems").click();
        await("the list to grow", () -> list.getParent().getHeight() > 2 * height);

        menu(Menu.MAP, "Go to problems");
        await("the list to take the keys", list::hasFocus);
        press(KeyEvent.VK_ENTER);
        awaitVerdict("Winnable with none to spare.*", Ink.GOOD);
    }

    @Test
    void verdictFollowsTheTabInFront() throws IOException {
        start(MEADOW);
        awaitVerdict("Winnable.*", Ink.GOOD);

        act(() -> bench.openUntitled(draw("S...")));

        awaitVerdict("Unplayable: no treasure", Ink.BAD);
    }

    @Test
    void autoBalanceSetsTheEnergyForTheChosenWinRate() throws IOException {
        TileMap easy = MEADOW.with(Settings.ENERGY, 100);
        Trials.Rate expected =
                new Trials(easy, BotKind.EXPLORER).balance(0.9, 19).orElseThrow();
        start(easy);
        awaitVerdict("Winnable with 81 to spare; bots win \\d+%", Ink.GOOD);
        window.button("verdict").click();

        window.textBox("Target win rate").setText("90");
        window.button("Auto-balance").click();

        await("the energy to change", () -> bench.document().map().settings().energy() != 100);
        assertThat(map().settings().energy()).isEqualTo(expected.energy());
        awaitVerdict("Winnable.*; bots win " + Headline.percent(expected.rate()), Ink.GOOD);
        assertThat(onEventThread(() -> bench.document().stepName(0))).isEqualTo("Auto-balance");
    }

    @Test
    void eachOverlayDrawsOnTheBoardAndLeavesItAsItWas() throws IOException {
        start(draw("S,,,,,~~~", ",,,,T,~~~", ",,T,,X~~~").with(Settings.ENERGY, 14));
        awaitVerdict("Winnable.*; bots win \\d+%", Ink.GOOD);
        int[] bare = onEventThread(this::boardPixels);

        for (Overlays.Kind kind : EnumSet.complementOf(EnumSet.of(Overlays.Kind.MOUNDS))) {
            menu(Menu.VIEW, kind.title);
            await(kind.title + " to show", () -> !Arrays.equals(boardPixels(), bare));
            menu(Menu.VIEW, kind.title);
            assertThat(onEventThread(this::boardPixels)).isEqualTo(bare);
        }
    }

    @Test
    void watchedRouteAndWatchedBotPlayToTheTreasure() throws IOException {
        start(draw("S,X"));
        awaitVerdict("Winnable.*", Ink.GOOD);

        for (String command : List.of("Watch the best route", "Watch a bot")) {
            menu(Menu.PLAY, command);
            GamePanel game = robot.finder().findByType(window.target(), GamePanel.class);
            await(command + " to win", () -> game.game().view().status() == Status.WON);
            press(KeyEvent.VK_ESCAPE);
            await("the editor to return", () -> !game.isShowing());
        }
    }

    @Test
    void unfairMapIsMadeFairByAClickAndShowsTheGapAndTheWayToEachMound() throws IOException {
        start(FORK.with(Settings.ENERGY, 5));
        awaitVerdict("Needs luck: 3 short; explorer wins \\d+%", Ink.WARNING);

        window.button("Make it fair").click();
        awaitVerdict("Fair, with none to spare; explorer wins 100%", Ink.GOOD);
        assertThat(map()).isEqualTo(FORK.with(Settings.ENERGY, 8));

        int[] marked = onEventThread(this::boardPixels);
        menu(Menu.VIEW, "Ways to mounds");
        assertThat(onEventThread(this::boardPixels)).as("the dear mound's mark").isNotEqualTo(marked);
        act(() -> bench.document().mark(Region.EMPTY, Pos.ORIGIN));
        menu(Menu.PLAY, "Watch the best route");
        GamePanel game = robot.finder().findByType(window.target(), GamePanel.class);
        await("the way to win", () -> game.game().view().status() == Status.WON);
        assertThat(onEventThread(() -> game.game().view().at())).isEqualTo(Pos.ORIGIN);
    }

    @Test
    void spreadMoundsAreFairForTheSageAndAPlaytestBuriesWhereItIsTold() throws IOException {
        start(MEADOW);
        window.button("verdict").click();
        await("the offer of mounds", () -> textOf(window.target()).contains("A fixed treasure"));
        menu(Menu.MAP, "Spread mounds");
        awaitVerdict("Fair.*", Ink.GOOD);
        JLabel sage = window.label("careful win rate").target();
        await("the sage's games", () -> sage.getText().equals("100%"));
        List<Pos> mounds = map().mounds();

        act(() -> bench.goTo(mounds.get(0)));
        menu(Menu.PLAY, "Playtest with the chosen mound");
        GamePanel game = robot.finder().findByType(window.target(), GamePanel.class);
        assertThat(onEventThread(() -> game.game().treasure())).isEqualTo(mounds.get(0));
        await("the game to take the keys", game::isFocusOwner);
        press(KeyEvent.VK_F9);
        await("the next burial", () -> game.game().treasure().equals(mounds.get(1)));
    }

    private void awaitVerdict(String pattern, Ink ink) {
        JButton verdict = window.button("verdict").target();
        await(
                "the verdict " + pattern,
                () -> verdict.getText().matches(pattern)
                        && verdict.getForeground().getRGB() == ink.color().getRGB());
    }

    private List<Finding> problems() {
        JList<?> list = window.list("problems").target();
        return onEventThread(() -> IntStream.range(0, list.getModel().getSize())
                .mapToObj(row -> (Finding) list.getModel().getElementAt(row))
                .toList());
    }

    private int[] boardPixels() {
        JComponent board = robot.finder().findByType(window.target(), MapCanvas.class);
        BufferedImage image = new BufferedImage(board.getWidth(), board.getHeight(), BufferedImage.TYPE_INT_RGB);
        board.print(image.createGraphics());
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }
}
