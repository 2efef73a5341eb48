package koban.player;

import com.formdev.flatlaf.util.SystemInfo;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import koban.board.theme.Theme;
import koban.board.widgets.Background;
import koban.board.widgets.FileDialogs;
import koban.board.widgets.FileDrops;
import koban.board.widgets.LastResort;
import koban.board.widgets.On;
import koban.map.TileMap;
import koban.player.GameStarter.Arrival;
import koban.player.game.GameOptions;
import koban.player.game.GamePanel;
import koban.player.levels.Level;
import koban.player.levels.MapCode;
import koban.player.levels.Origin;
import koban.player.levels.Shelf;
import koban.player.library.Library;
import koban.player.library.LibraryContents;
import koban.player.library.LiveHuntForm;
import koban.player.library.Party;
import koban.player.library.RandomMapForm;
import koban.player.library.SettingsForm;
import koban.player.saves.KeptGame;
import koban.player.saves.Preferences;
import koban.player.saves.Profile;
import koban.player.saves.Unfinished;
import koban.prose.GameWords;
import koban.rules.Unplayable;
import koban.rules.gear.Loadout;
import koban.stream.LiveWindow;
import org.jspecify.annotations.Nullable;

/** Leads between the library, its forms and one game at a time. */
final class PlayerWindow implements Library.Doors, OpenLevel.Exits, GameStarter.Screen {
    private final Profile profile;
    final Pages pages = new Pages();
    final GameStarter starter;
    private final Background loading = new Background();
    private final List<Level> shipped;
    private final Library library;
    private @Nullable GamePanel game;

    PlayerWindow(Profile profile, List<Level> shipped, List<Shelf> shippedShelves) {
        this.profile = profile;
        this.shipped = shipped;
        starter = new GameStarter(profile, this);
        library = new Library(shipped, shippedShelves, profile, this);
        pages.frame.addWindowListener(new WindowAdapter() {
            @Override
            public void windowActivated(WindowEvent activated) {
                followOtherWindows();
            }
        });
        pages.frame.setTransferHandler(new FileDrops(this::openFirst, () -> {}));
        On.keyInWindow(pages.frame.getRootPane(), SystemInfo.isMacOS ? "meta O" : "ctrl O", this::chooseFile);
    }

    static void applyLook(Preferences preferences) {
        preferences.theme().install();
        Theme.setSize(preferences.size());
    }

    /** Where the map cannot be had, the notice says why and whatever is open stays as it is. */
    private void load(Origin origin, Party party, Consumer<Arrival> then, Runnable otherwise) {
        pages.showWaiting(origin.madeOnDemand() ? "Drawing the map…" : null);
        arrive(() -> Arrival.at(origin.load(), party, profile), then, otherwise);
    }

    private void arrive(Callable<Arrival> read, Consumer<Arrival> then, Runnable otherwise) {
        Consumer<String> fail = why -> {
            pages.showWaiting(null);
            pages.notices.warn(why);
            otherwise.run();
        };
        loading.replace(
                read,
                arrival -> Unplayable.of(arrival.level().map())
                        .ifPresentOrElse(
                                why -> fail.accept(arrival.level().origin().label() + ": " + GameWords.unplayable(why)),
                                () -> then.accept(arrival)),
                failure -> fail.accept(String.valueOf(failure.getMessage())));
    }

    void showLibrary(LibraryContents contents) {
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
                        if (library.isShowing()) {
                            library.follow(now);
                        }
                    },
                    LastResort::report);
        }
    }

    private GameOptions options() {
        Preferences now = profile.preferences();
        return new GameOptions(now.sound(), now.motion(), now.shading());
    }

    private Optional<Path> askForFile() {
        List<String> recent = profile.preferences().recent();
        Path folder = recent.isEmpty() ? null : folderOf(recent.get(0));
        Optional<GamePanel> behind = Optional.ofNullable(game);
        behind.ifPresent(panel -> panel.setCovered(true));
        Optional<Path> file = FileDialogs.PLAYABLE.openOne(pages.frame, "Open a map or a pack", folder);
        behind.ifPresent(panel -> panel.setCovered(false));
        return file;
    }

    private static @Nullable Path folderOf(String file) {
        try {
            return Path.of(file).getParent();
        } catch (InvalidPathException unspellable) {
            return null;
        }
    }

    @Override
    public void showLibrary() {
        pages.showWaiting(null);
        loading.replace(() -> LibraryContents.read(profile), this::showLibrary, LastResort::report);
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

    void openFirst(List<Path> files) {
        files.stream().findFirst().ifPresent(this::openFile);
    }

    private void openFile(Path file) {
        pages.notices.clear();
        Party party = library.party();
        arrive(
                () -> Arrival.opened(Origin.opening(file).load(), party, profile),
                arrival -> starter.begin(arrival, null, false),
                () -> {});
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
    public void playRandom(MapCode code, Party party) {
        pages.notices.clear();
        load(Origin.of(code), party, arrival -> starter.begin(arrival, null, false), () -> {});
    }

    @Override
    public void startOver(Unfinished unfinished) {
        starter.startOver(unfinished);
    }

    @Override
    public void chooseRandomMap() {
        showForm(new RandomMapForm(code -> playRandom(code, library.party()), this::leaveForm));
    }

    @Override
    public void chooseFile() {
        askForFile().ifPresent(this::openFile);
    }

    @Override
    public void chooseLiveMap() {
        showForm(new LiveHuntForm(shipped, this::host, this::hostFile, this::leaveForm));
    }

    /** A live hunt hides chests of its own, so a map without a treasure will do. */
    private void hostFile() {
        askForFile()
                .ifPresent(file -> loading.replace(
                        () -> Origin.opening(file).load(),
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
        showForm(new SettingsForm(profile.preferences(), change, this::leaveForm));
    }
}
