package koban.player;

import java.awt.Toolkit;
import java.awt.event.KeyEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javax.swing.JComponent;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import koban.board.theme.Theme;
import koban.board.widgets.Background;
import koban.board.widgets.FileDialogs;
import koban.board.widgets.LastResort;
import koban.format.UnreadableMapException;
import koban.map.TileMap;
import koban.player.GameStarter.Arrival;
import koban.player.attempt.Racer;
import koban.player.game.GameOptions;
import koban.player.game.GamePanel;
import koban.player.levels.Level;
import koban.player.levels.Origin;
import koban.player.levels.ShippedMaps;
import koban.player.library.FormPages;
import koban.player.library.Library;
import koban.player.library.LibraryContents;
import koban.player.library.Party;
import koban.player.saves.KeptGame;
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
    private final GameStarter starter;
    private final Background loading = new Background();
    private final List<Level> shipped;
    private final Library library;
    private @Nullable GamePanel game;

    private PlayerWindow(Profile profile, List<Level> shipped) {
        this.profile = profile;
        this.shipped = shipped;
        starter = new GameStarter(profile, routes);
        library = new Library(shipped, profile, routes);
        pages.frame.addWindowListener(new WindowAdapter() {
            @Override
            public void windowActivated(WindowEvent activated) {
                followOtherWindows();
            }
        });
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

    /** Reads the shipped maps and the saved games on the calling thread, and then shows the window. */
    static void open(@Nullable Level first, Profile profile, Mailbox mailbox) {
        SwingUtilities.invokeLater(() -> applyLook(profile.preferences()));
        List<Level> shipped = readShipped(mailbox);
        Party solo = new Party(List.of(Racer.person(profile.preferences().avatar())), false);
        Arrival arrival = first == null ? null : Arrival.at(first, solo, profile);
        LibraryContents contents = first == null ? LibraryContents.read(profile) : null;
        SwingUtilities.invokeLater(() -> {
            PlayerWindow window = new PlayerWindow(profile, shipped);
            if (arrival != null) {
                window.starter.begin(arrival, null, false);
            } else if (contents != null) {
                window.showLibrary(contents);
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

    /** Where the map cannot be had, the notice says why and whatever is open stays as it is. */
    private void load(Origin origin, Party party, Consumer<Arrival> then, Runnable otherwise) {
        pages.showWaiting(origin.madeOnDemand() ? "Drawing the map…" : null);
        Consumer<String> fail = why -> {
            pages.showWaiting(null);
            pages.notices.warn(why);
            otherwise.run();
        };
        loading.replace(
                () -> Arrival.at(origin.load(), party, profile),
                arrival -> Unplayable.of(arrival.level().map())
                        .ifPresentOrElse(
                                why -> fail.accept(origin.name() + ": " + GameWords.unplayable(why)),
                                () -> then.accept(arrival)),
                failure -> fail.accept(String.valueOf(failure.getMessage())));
    }

    private void showLibrary(LibraryContents contents) {
        game = null;
        pages.frame.setTitle("Koban");
        pages.show(library, List.of());
        library.refresh(contents);
    }

    private void followOtherWindows() {
        if (library.isShowing()) {
            Background.run(
                    () -> LibraryContents.read(profile),
                    now -> {
                        if (library.isShowing() && !now.progress().equals(library.progress())) {
                            library.refresh(now);
                        }
                    },
                    LastResort::report);
        }
    }

    private GameOptions options() {
        Preferences now = profile.preferences();
        return new GameOptions(now.sound(), now.motion(), now.shading());
    }

    private Optional<Origin> askForFile() {
        List<String> recent = profile.preferences().recent();
        Path folder = recent.isEmpty() ? null : folderOf(recent.get(0));
        Optional<GamePanel> behind = Optional.ofNullable(game);
        behind.ifPresent(panel -> panel.setCovered(true));
        Optional<Path> file = FileDialogs.MAPS.openOne(pages.frame, "Open a map", folder);
        behind.ifPresent(panel -> panel.setCovered(false));
        return file.map(Origin::of);
    }

    private static @Nullable Path folderOf(String file) {
        try {
            return Path.of(file).getParent();
        } catch (InvalidPathException unspellable) {
            return null;
        }
    }

    private final class Routes implements Library.Doors, OpenLevel.Exits, GameStarter.Screen {
        @Override
        public void showLibrary() {
            pages.showWaiting(null);
            loading.replace(() -> LibraryContents.read(profile), PlayerWindow.this::showLibrary, LastResort::report);
        }

        @Override
        public void showGame(Unfinished chosen) {
            Level level = chosen.level();
            loading.cancel();
            pages.showWaiting(null);
            if (level.origin().kind() == Origin.Kind.FILE) {
                profile.changePreferences(old -> old.withRecent(level.origin().name()));
            }
            game = new GamePanel(chosen.run(), options(), new OpenLevel(level, chosen.slot(), profile, this));
            pages.frame.setTitle(level.map().settings().name() + " – Koban");
            pages.show(game, List.of(library));
        }

        @Override
        public void showForm(JComponent form) {
            pages.showWaiting(null);
            pages.show(form, game == null ? List.of(library) : List.of(library, game));
            SwingUtilities.invokeLater(form::requestFocusInWindow);
        }

        @Override
        public void leaveForm() {
            if (game == null) {
                showLibrary();
            } else {
                game.setOptions(options());
                pages.show(game, List.of(library));
            }
        }

        @Override
        public void resume(KeptGame kept) {
            loading.replace(
                    () -> profile.resume(kept),
                    found -> found.ifPresentOrElse(this::showGame, this::showLibrary),
                    LastResort::report);
        }

        @Override
        public void enter(Origin origin) {
            pages.notices.clear();
            Party party = library.party();
            // A saved game holds its map, so it goes on even where the file no longer can be read.
            Runnable resume = () -> library.progress().on(origin, party.mode()).ifPresent(this::resume);
            load(origin, party, arrival -> starter.begin(arrival, null, true), resume);
        }

        void open(Origin origin) {
            pages.notices.clear();
            load(origin, library.party(), arrival -> starter.begin(arrival, null, false), () -> {});
        }

        @Override
        public void play(Level level, Party party, Loadout brought) {
            starter.again(level, party, brought);
        }

        @Override
        public void playNext(Origin next, Party party, Loadout brought) {
            pages.notices.clear();
            String kept = "Nothing is lost: mend or bring back that map, and try again.";
            load(next, party, arrival -> starter.begin(arrival, brought, false), () -> pages.notices.warn(kept));
        }

        @Override
        public void startOver(Unfinished unfinished) {
            starter.startOver(unfinished);
        }

        @Override
        public void chooseRandomMap() {
            showForm(FormPages.randomMap(code -> open(Origin.of(code)), this::leaveForm));
        }

        @Override
        public void chooseFile() {
            askForFile().ifPresent(this::open);
        }

        @Override
        public void chooseLiveMap() {
            showForm(FormPages.liveHunt(shipped, this::host, this::hostFile, this::leaveForm));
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
            showForm(FormPages.settings(profile.preferences(), change, this::leaveForm));
        }
    }
}
