package koban.player;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;
import koban.board.theme.Theme;
import koban.board.widgets.About;
import koban.board.widgets.LastResort;
import koban.board.widgets.SystemRequests;
import koban.format.UnreadableMapException;
import koban.player.GameStarter.Arrival;
import koban.player.attempt.Racer;
import koban.player.levels.Level;
import koban.player.levels.Shelf;
import koban.player.levels.ShippedMaps;
import koban.player.library.LibraryContents;
import koban.player.library.Party;
import koban.player.saves.Profile;
import koban.store.Folders;
import org.jspecify.annotations.Nullable;

/** Opens the player: reads what its first page needs, and holds back what there is to say until there is a window. */
public final class PlayerStart {
    private final List<String> waiting = new ArrayList<>();
    private Consumer<String> notices = waiting::add;

    PlayerStart() {}

    /** Opens the window, on a playable level or else on the library, and returns at once. Call it from any thread. */
    public static void open(@Nullable Level first, List<String> notices) {
        LastResort.install();
        // Asked here, so that the caller learns of a folder that cannot be named.
        Path settings = Folders.settings();
        Path data = Folders.data();
        SwingUtilities.invokeLater(Theme::loadFont);
        PlayerStart start = new PlayerStart();
        notices.forEach(start::tell);
        new Thread(() -> start.run(first, settings, data), "koban-start").start();
    }

    private void run(@Nullable Level first, Path settings, Path data) {
        Profile profile = Profile.load(settings, data, this::tell);
        // Logging out or Ctrl+C would otherwise cut off the last write.
        Runtime.getRuntime().addShutdownHook(new Thread(profile::close, "koban-last-save"));
        show(first, profile);
    }

    /** For any thread. */
    void tell(String message) {
        SwingUtilities.invokeLater(() -> notices.accept(message));
    }

    /** Reads the shipped maps and the saved games on the calling thread, and then shows the window. */
    void show(@Nullable Level first, Profile profile) {
        SwingUtilities.invokeLater(() -> PlayerWindow.applyLook(profile.preferences()));
        List<Level> shipped = readShipped(ShippedMaps::all);
        List<Shelf> shelves = readShipped(ShippedMaps::shelves);
        Party solo = new Party(List.of(Racer.person(profile.preferences().avatar())), false);
        Arrival arrival = first == null ? null : Arrival.opened(first, solo, profile);
        LibraryContents contents = first == null ? LibraryContents.read(profile) : null;
        SwingUtilities.invokeLater(() -> {
            PlayerWindow window = new PlayerWindow(profile, shipped, shelves);
            if (arrival != null) {
                window.starter.begin(arrival, null, false);
            } else if (contents != null) {
                window.showLibrary(contents);
            }
            notices = window.pages.notices::warn;
            waiting.forEach(notices);
            window.pages.frame.setVisible(true);
            SystemRequests.answer(window::openFirst, () -> About.show(window.pages.frame), window::showSettings);
        });
    }

    private interface InJar<T> {
        List<T> read() throws UnreadableMapException;
    }

    private <T> List<T> readShipped(InJar<T> shipped) {
        try {
            return shipped.read();
        } catch (UnreadableMapException e) {
            tell(e.getMessage());
            return List.of();
        }
    }
}
