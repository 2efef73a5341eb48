package koban.stream;

import java.awt.Dimension;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.UnaryOperator;
import javax.swing.JFrame;
import javax.swing.JOptionPane;
import javax.swing.JPanel;
import javax.swing.JSeparator;
import javax.swing.SwingUtilities;
import javax.swing.WindowConstants;
import koban.board.art.Art;
import koban.board.theme.Theme;
import koban.board.widgets.Background;
import koban.board.widgets.LastResort;
import koban.live.Viewer;
import koban.live.ground.HidingGround;
import koban.map.TileMap;
import koban.stream.host.HuntHost;
import koban.stream.picture.HuntPicture;
import koban.stream.picture.PictureLayout;
import net.miginfocom.swing.MigLayout;

/**
 * The two windows of a live hunt. Streaming programs capture a whole window, so the picture has one to itself, and
 * the controls and the token can never slip into it.
 */
public final class LiveWindow {
    static final String PICTURE_TITLE = "Koban live hunt";
    static final String CONTROLS_TITLE = "Koban live controls";

    private static final int CONTROLS_WIDTH = 330;
    private static final int CONTROLS_HEIGHT = 720;
    private static final int TITLE_BAR = 40;

    private final LiveSession session;
    private final HuntPicture picture;
    private final ConnectionForm form;
    private final JFrame pictureWindow = new JFrame(PICTURE_TITLE);
    private final JFrame controlsWindow = new JFrame(CONTROLS_TITLE);
    private ShowChoices choices;

    /** All that is too slow for the event thread. */
    private record Prepared(TileMap map, LiveSession session, ShowChoices choices) {
        static Prepared of(TileMap map, HidingGround ground, long seed) {
            LiveSession session = new LiveSession(ground, seed, HuntHost::keepingStats);
            return new Prepared(map, session, ShowChoices.load(session.log::notice));
        }
    }

    private LiveWindow(Prepared evening, ChatDefaults chat, ShowOptions options) {
        this.session = evening.session;
        this.choices = evening.choices;
        HuntHost host = session.host;
        this.picture = new HuntPicture(host::programme);
        PictureLayout layout = Objects.requireNonNullElse(options.layout(), choices.layout());
        picture.layOutAs(layout);
        HuntControls controls = new HuntControls(host, session.log);
        controls.addSwitches(new ShowSwitches(host, choices, options, this::remember));
        controls.addPage("Hunt", new RulesForm(host, evening.map, options.tuning()));
        controls.addPage("Picture", new PictureForm(layout, this::layOut, this::resizeToLines));
        this.form = new ConnectionForm(host, session.log, chat, () -> controls.setBots(0));
        boolean local = chat.channel().isEmpty() && chat.clientId().isEmpty();
        controls.setBots(Objects.requireNonNullElse(options.bots(), local ? LiveSession.USUAL_BOTS : 0));
        JPanel panel = new JPanel(new MigLayout("insets 12, fill, wrap", "[fill]", "[grow, fill]8[]6[]"));
        panel.add(controls, "wmin 0");
        panel.add(new JSeparator());
        panel.add(form, "wmin 0");
        pictureWindow.setContentPane(picture);
        controlsWindow.setContentPane(panel);
    }

    /** Opens a hunt on the local chat box, ready to connect to Twitch. For the event thread; it returns at once. */
    public static void open(TileMap map) {
        ChatDefaults twitch = ChatDefaults.twitch();
        long seed = ThreadLocalRandom.current().nextLong();
        Background.run(
                () -> Prepared.of(map, HidingGround.of(map), seed),
                evening -> new LiveWindow(evening, twitch, ShowOptions.USUAL).show(),
                LastResort::report);
    }

    /**
     * Opens a program's first windows, and connects at once if a channel is given. The slow part runs on the calling
     * thread, never the event thread: with no window yet, Java would not wait for it in the background, and would exit.
     *
     * @param ground that of the map with the options' tuning
     */
    public static void openFirst(TileMap map, HidingGround ground, long seed, ChatDefaults chat, ShowOptions options) {
        Prepared evening = Prepared.of(map, ground, seed);
        SwingUtilities.invokeLater(() -> new LiveWindow(evening, chat, options).show());
    }

    private void layOut(PictureLayout layout) {
        picture.layOutAs(layout);
        remember(last -> last.withLayout(layout));
    }

    private void remember(UnaryOperator<ShowChoices> change) {
        choices = change.apply(choices);
        choices.save(session.log::notice);
    }

    private void resizeToLines(int lines) {
        resizePicture(lines
                / pictureWindow.getGraphicsConfiguration().getDefaultTransform().getScaleY());
    }

    private void resizePicture(double height) {
        picture.setPreferredSize(new Dimension((int) Math.round(height * 16 / 9), (int) Math.round(height)));
        pictureWindow.pack();
    }

    /** Side by side, with the picture at 720p where the screen has the room. */
    private void show() {
        Rectangle screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        for (JFrame window : List.of(pictureWindow, controlsWindow)) {
            window.setIconImages(Art.playerIcons());
            window.setDefaultCloseOperation(WindowConstants.DO_NOTHING_ON_CLOSE);
            window.addWindowListener(new WindowAdapter() {
                @Override
                public void windowClosing(WindowEvent event) {
                    askToClose();
                }

                @Override
                public void windowClosed(WindowEvent event) {
                    close();
                }
            });
        }
        int controlsWidth = Theme.scale(CONTROLS_WIDTH);
        int tallest = Math.min(screen.height - TITLE_BAR, (screen.width - controlsWidth - TITLE_BAR / 2) * 9 / 16);
        resizePicture(Math.min(HuntPicture.USUAL_HEIGHT, tallest));
        controlsWindow.setSize(controlsWidth, Math.min(screen.height, Theme.scale(CONTROLS_HEIGHT) + TITLE_BAR));
        controlsWindow.setMinimumSize(new Dimension(controlsWidth, Math.min(screen.height, Theme.scale(520))));
        int x = screen.x + Math.max(0, screen.width - pictureWindow.getWidth() - controlsWidth) / 2;
        int y = screen.y + (screen.height - controlsWindow.getHeight()) / 2;
        pictureWindow.setLocation(x, y);
        controlsWindow.setLocation(x + pictureWindow.getWidth(), y);
        pictureWindow.setVisible(true);
        controlsWindow.setVisible(true);
        session.begin();
        form.begin();
    }

    private void askToClose() {
        boolean viewersAreHunting = session.host.view().running()
                && session.host.view().villagers().stream()
                        .anyMatch(villager -> villager.viewer().origin() == Viewer.Origin.CHANNEL);
        if (!viewersAreHunting
                || JOptionPane.OK_OPTION
                        == JOptionPane.showConfirmDialog(
                                controlsWindow,
                                "Viewers are still hunting. End the hunt and close? They keep their loot.",
                                "End the hunt?",
                                JOptionPane.OK_CANCEL_OPTION)) {
            close();
        }
    }

    private void close() {
        session.end();
        for (JFrame window : List.of(pictureWindow, controlsWindow)) {
            if (window.isDisplayable()) {
                window.dispose();
            }
        }
    }
}
