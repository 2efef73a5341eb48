package koban.editor.workbench;

import java.awt.Graphics2D;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.JFrame;
import koban.board.Camera;
import koban.editor.document.MapDocument;
import koban.geometry.Area;
import koban.geometry.Pos;
import koban.map.TileMap;
import koban.rules.PlayerView;
import koban.rules.action.Action;
import org.jspecify.annotations.Nullable;

/** The editor's window as an {@link Extension} sees it. For the event thread only. */
public interface Workbench {
    /** The owner for dialogs. It is disposed when the editor closes. */
    JFrame window();

    /** The document of the tab in front. There is always one. */
    MapDocument document();

    /** Calls back once the window is up, and then whenever the map in front changes: an edit, an undo, another tab. */
    void onMapChange(Runnable listener);

    /** Calls back whenever the chosen tile or the selection in front changes. */
    void onMarkChange(Runnable listener);

    void addCommand(Command command);

    /** Adds a tab beside Map and Tile. Its content is built when it is first shown. */
    void addSideTab(String title, Supplier<JComponent> content);

    void showSideTab(String title);

    /** Puts a panel under the board, at its preferred height. */
    void addUnderBoard(JComponent panel);

    /** Puts a component in the middle of the status bar. */
    void addStatus(JComponent status);

    /** Paints over the board in every frame, except while it shows what the player sees. */
    void addOverlay(BiConsumer<Graphics2D, Camera> overlay);

    /** Asks for a new frame, after what an overlay shows has changed. */
    void repaintBoard();

    /** The tile under the mouse, which may be off the map. None in mid-drag. */
    @Nullable
    Pos pointer();

    /** Chooses a tile and brings it into view. */
    void goTo(Pos tile);

    /** Lets the designer drag out an area on the board. Nothing is called back if Escape drops it. */
    void askForArea(String prompt, Consumer<Area> then);

    /** Offers it each file that is opened or dropped; it answers whether it has taken the file. */
    void addImporter(Predicate<Path> importer);

    /** Opens a map that has no file yet in a new tab, as unsaved work. */
    void openUntitled(TileMap map);

    /** Shows a game in place of the editor until Escape or the Back button, and then calls {@code onClose}. */
    void showPlaytest(String title, JComponent game, Runnable onClose);

    /** Starts a playtest that a route or a bot plays. The driver is asked off the event thread, until it gives none. */
    void watch(String title, long seed, Function<PlayerView, Optional<Action>> driver);

    /** Says something in the status bar for a few seconds. */
    void tell(String message);

    /** Says something in a bar over the board, with a line for each detail, until it is dismissed. */
    void warn(String message, List<String> details);
}
