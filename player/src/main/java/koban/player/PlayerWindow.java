package koban.player;

import java.awt.Toolkit;
import java.awt.event.KeyEvent;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javax.swing.JComponent;
import javax.swing.JFileChooser;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import javax.swing.filechooser.FileNameExtensionFilter;
import koban.board.theme.Theme;
import koban.board.widgets.Background;
import koban.board.widgets.LastResort;
import koban.format.UnreadableMapException;
import koban.map.TileMap;
import koban.player.attempt.Attempt;
import koban.player.game.GameOptions;
import koban.player.game.GamePanel;
import koban.player.levels.Level;
import koban.player.levels.Origin;
import koban.player.levels.ShippedMaps;
import koban.player.library.FormPages;
import koban.player.library.Library;
import koban.player.library.Party;
import koban.player.saves.Preferences;
import koban.player.saves.Profile;
import koban.player.saves.Unfinished;
import koban.prose.GameWords;
import koban.rules.Unplayable;
import koban.rules.gear.Loadout;
import koban.store.Folders;
import koban.stream.LiveWindow;
import org.jspecify.annotations.Nullable;

/** The player: a library, and one game at a time. */
public final class PlayerWindow {
    private final Profile profile;
    private final Pages pages = new Pages();
    private final Routes routes = new Routes();
    private final Background loading = new Background();
    private final List<Level> shipped;
    private final Library library;
    private @Nullable GamePanel game;

    private PlayerWindow(Profile profile, List<Level> shipped) {
        this.profile = profile;
        this.shipped = shipped;
        library = new Library(shipped, profile, routes);
        pages.frame.setTransferHandler(new MapDrop(file -> routes.open(Origin.of(file))));
        pages.frame
                .getRootPane()
                .registerKeyboardAction(
                        press -> routes.chooseFile(),
                        KeyStroke.getKeyStroke(
                                KeyEvent.VK_O, Toolkit.getDefaultToolkit().getMenuShortcutKeyMaskEx()),
                        JComponent.WHEN_IN_FOCUSED_WINDOW);
    }

    /** Opens the window, on a playable level or else on the library, and returns at once. Call it from any thread. */
    public static void open(@Nullable Level first) {
        LastResort.install();
        // Asked here, so that the caller learns of a folder that cannot be named.
        Path settings = Folders.settings();
        Path data = Folders.data();
        new Thread(() -> start(first, settings, data), "koban-start").start();
    }

    private static void start(@Nullable Level first, Path settings, Path data) {
        Mailbox mailbox = new Mailbox();
        Profile profile = Profile.load(settings, data, mailbox::post);
        // Logging out or Ctrl+C would otherwise cut off the last write.
        Runtime.getRuntime().addShutdownHook(new Thread(profile::close, "koban-last-save"));
        open(first, profile, mailbox);
    }

    /** Reads the shipped maps on the calling thread, and then shows the window. */
    static void open(@Nullable Level first, Profile profile, Mailbox mailbox) {
        SwingUtilities.invokeLater(() -> applyLook(profile.preferences()));
        List<Level> shipped = readShipped(mailbox);
        SwingUtilities.invokeLater(() -> {
            PlayerWindow window = new PlayerWindow(profile, shipped);
            if (first == null) {
                window.routes.showLibrary();
            } else {
                window.begin(first);
            }
            mailbox.deliverTo(window.pages.notices::warn);
            window.pages.frame.setVisible(true);
        });
    }

    private static List<Level> readShipped(Mailbox mailbox) {
        try {
            return ShippedMaps.all();
        } catch (UnreadableMapException e) {
            mailbox.post(e.getMessage());
            return List.of();
        }
    }

    private static void applyLook(Preferences preferences) {
        preferences.theme().install();
        Theme.setSize(preferences.size());
    }

    /** A given seed names one exact game, so nothing is carried into it. */
    private void begin(Level level) {
        Party party = library.party();
        boolean fresh = party.isRace() || level.seed() != null;
        routes.play(level, party, fresh ? Loadout.FRESH : profile.records().loadoutFor(level.origin()));
    }

    /** Where the map cannot be had, the notice says why and whatever is open stays as it is. */
    private void load(Origin origin, String reassurance, Consumer<Level> then) {
        pages.showWaiting(origin.madeOnDemand() ? "Drawing the map…" : null);
        Consumer<String> fail = why -> {
            pages.showWaiting(null);
            pages.notices.warn(why + reassurance);
        };
        loading.replace(
                origin::load,
                level -> Unplayable.of(level.map())
                        .ifPresentOrElse(
                                why -> fail.accept(origin.name() + ": " + GameWords.unplayable(why)),
                                () -> then.accept(level)),
                failure -> fail.accept(String.valueOf(failure.getMessage())));
    }

    private void show(Level level, Attempt run) {
        loading.cancel();
        pages.showWaiting(null);
        if (level.origin().kind() == Origin.Kind.FILE) {
            profile.changePreferences(old -> old.withRecent(level.origin().name()));
        }
        game = new GamePanel(run, options(), new OpenLevel(level, profile, routes));
        pages.frame.setTitle(level.map().settings().name() + " – Koban");
        pages.show(game, List.of(library));
    }

    private GameOptions options() {
        Preferences now = profile.preferences();
        return new GameOptions(now.sound(), now.motion(), now.shading());
    }

    private void showForm(JComponent form) {
        pages.show(form, game == null ? List.of(library) : List.of(library, game));
        form.requestFocusInWindow();
    }

    private void leaveForm() {
        if (game == null) {
            routes.showLibrary();
        } else {
            game.setOptions(options());
            pages.show(game, List.of(library));
        }
    }

    private Optional<Origin> askForFile() {
        List<String> recent = profile.preferences().recent();
        JFileChooser chooser = new JFileChooser(recent.isEmpty() ? "." : new File(recent.get(0)).getParent());
        chooser.setDialogTitle("Open a map");
        chooser.setFileFilter(new FileNameExtensionFilter("Koban maps", "yaml", "yml"));
        Optional<GamePanel> behind = Optional.ofNullable(game);
        behind.ifPresent(panel -> panel.setCovered(true));
        int answer = chooser.showOpenDialog(pages.frame);
        behind.ifPresent(panel -> panel.setCovered(false));
        if (answer != JFileChooser.APPROVE_OPTION) {
            return Optional.empty();
        }
        return Optional.of(
                new Origin(Origin.Kind.FILE, chooser.getSelectedFile().getAbsolutePath()));
    }

    private final class Routes implements Library.Doors, OpenLevel.Exits {
        @Override
        public void showLibrary() {
            loading.cancel();
            pages.showWaiting(null);
            game = null;
            pages.frame.setTitle("Koban");
            pages.show(library, List.of());
            library.refresh();
        }

        @Override
        public void resume(Unfinished saved) {
            show(saved.level(), saved.run());
        }

        @Override
        public void open(Origin origin) {
            pages.notices.clear();
            load(origin, "", PlayerWindow.this::begin);
        }

        @Override
        public void play(Level level, Party party, Loadout loadout) {
            show(level, Attempt.start(level.map(), level.seedForNewGame(), party.racers(), loadout, party.practice()));
        }

        @Override
        public void playNext(Origin next, Party party, Loadout loadout) {
            pages.notices.clear();
            String kept = "\nNothing is lost: mend or bring back that map, and try again.";
            load(next, kept, level -> play(level, party, loadout));
        }

        @Override
        public void chooseRandomMap() {
            showForm(FormPages.randomMap(code -> open(Origin.of(code)), PlayerWindow.this::leaveForm));
        }

        @Override
        public void chooseFile() {
            askForFile().ifPresent(this::open);
        }

        @Override
        public void chooseLiveMap() {
            showForm(FormPages.liveHunt(shipped, this::host, this::hostFile, PlayerWindow.this::leaveForm));
        }

        /** A live hunt hides chests of its own, so a map without a treasure will do. */
        private void hostFile() {
            askForFile()
                    .ifPresent(file -> loading.replace(
                            file::load,
                            level -> host(level.map()),
                            failure -> pages.notices.warn(String.valueOf(failure.getMessage()))));
        }

        private void host(TileMap map) {
            pages.notices.clear();
            leaveForm();
            LiveWindow.open(map);
        }

        @Override
        public void showSettings() {
            Consumer<UnaryOperator<Preferences>> change = edit -> {
                profile.changePreferences(edit);
                SwingUtilities.invokeLater(() -> applyLook(profile.preferences()));
            };
            showForm(FormPages.settings(profile.preferences(), change, PlayerWindow.this::leaveForm));
        }
    }
}
