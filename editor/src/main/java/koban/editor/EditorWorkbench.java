package koban.editor;

import java.awt.Graphics2D;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import koban.board.Camera;
import koban.editor.canvas.MapCanvas;
import koban.editor.commands.CommandButtons;
import koban.editor.commands.CommandRegistry;
import koban.editor.controls.Notice;
import koban.editor.controls.NoticeBars;
import koban.editor.document.MapDocument;
import koban.editor.document.OpenDocuments;
import koban.editor.document.Region;
import koban.editor.files.FileCommands;
import koban.editor.files.MapFiles;
import koban.editor.panels.DocumentTabs;
import koban.editor.panels.PalettePanel;
import koban.editor.panels.SideTabs;
import koban.editor.panels.StatusBar;
import koban.editor.panels.ToolStrip;
import koban.editor.pictures.PictureUses;
import koban.editor.playtest.Playtests;
import koban.editor.tools.ToolRunner;
import koban.editor.tools.Toolbox;
import koban.editor.workbench.Command;
import koban.editor.workbench.Workbench;
import koban.geometry.Area;
import koban.geometry.Pos;
import koban.map.TileMap;
import koban.rules.PlayerView;
import koban.rules.action.Action;
import org.jspecify.annotations.Nullable;

/** The parts of one window, laid out and offered to whatever plugs in. */
final class EditorWorkbench implements Workbench {
    final EditorFrame frame;
    final Toolbox toolbox = new Toolbox();
    final NoticeBars notices = new NoticeBars();
    final SideTabs sideTabs;
    final OpenDocuments documents;
    final ToolRunner tools;
    final MapCanvas canvas;
    final CommandRegistry commands;
    final Playtests playtests;
    final MapFiles files;
    final FileCommands fileCommands;
    final PictureUses pictures;
    private final StatusBar status = new StatusBar();

    /** Lays out the board; {@link #surround} adds what needs the commands. */
    EditorWorkbench(EditorFrame frame, TileMap placeholder, List<Path> recentFiles) {
        this.frame = frame;
        documents = new OpenDocuments(new MapDocument(placeholder));
        tools = new ToolRunner(documents, toolbox, status::tell);
        canvas = new MapCanvas(documents, toolbox, tools);
        commands = new CommandRegistry(frame.editor(), status::tell);
        playtests = new Playtests(this, frame.editor(), canvas, tools::cancel);
        sideTabs = new SideTabs(documents, toolbox, commands);
        files = new MapFiles(this, documents, notices, recentFiles);
        fileCommands = new FileCommands(this, documents, files);
        pictures = new PictureUses(this, toolbox, files);
        frame.addOverBoard(new DocumentTabs(documents, fileCommands::close));
        frame.addOverBoard(notices);
        frame.addBoard(canvas);
        frame.setContentPane(playtests.screen());
        frame.setJMenuBar(commands.menuBar());
        status.follow(documents, toolbox, tools, canvas);
        documents.onChange(this::showTitle);
        onMarkChange(() -> sideTabs.followMarks(document().state()));
        // Or the words meant for the sign would each be a tool's key.
        tools.onBlankSign(sideTabs::editMarkedTiles);
        // Or the caret of a field that the other map lacks would land in the next, and a terrain's key would go there.
        documents.onChangeOf(front -> front, canvas::requestFocusInWindow);
    }

    void surround() {
        CommandButtons buttons = new CommandButtons(commands, canvas);
        frame.surround(
                new ToolStrip(toolbox, buttons),
                new PalettePanel(documents, toolbox, canvas, buttons, pictures),
                sideTabs,
                status);
        canvas.onChange(buttons::refresh);
        showTitle();
    }

    private void showTitle() {
        frame.setTitle(document().title() + (document().isModified() ? " •" : "") + " – Koban");
        frame.getRootPane()
                .putClientProperty("Window.documentModified", document().isModified());
    }

    @Override
    public JFrame window() {
        return frame;
    }

    @Override
    public MapDocument document() {
        return documents.front();
    }

    @Override
    public void onMapChange(Runnable listener) {
        SwingUtilities.invokeLater(() -> {
            // In another folder, other pictures and another next map are missing.
            documents.onChangeOf(front -> List.of(front.map(), front.map().folder()), listener);
            listener.run();
        });
    }

    @Override
    public void onMarkChange(Runnable listener) {
        documents.onChangeOf(front -> Arrays.asList(front.state().selection(), front.chosen()), listener);
    }

    @Override
    public void addCommand(Command command) {
        commands.add(command);
    }

    @Override
    public void addSideTab(String title, Supplier<JComponent> content) {
        sideTabs.addLazily(title, content);
    }

    @Override
    public void showSideTab(String title) {
        sideTabs.bringToFront(title);
    }

    @Override
    public void addUnderBoard(JComponent panel) {
        frame.addUnderBoard(panel);
    }

    @Override
    public void addStatus(JComponent component) {
        status.addInMiddle(component);
    }

    @Override
    public void addOverlay(BiConsumer<Graphics2D, Camera> overlay) {
        canvas.addOverlay(overlay);
    }

    @Override
    public void repaintBoard() {
        canvas.repaint();
    }

    @Override
    public @Nullable Pos pointer() {
        return tools.pressed() == null ? tools.pointer() : null;
    }

    @Override
    public void goTo(Pos tile) {
        document().mark(Region.EMPTY, tile);
        canvas.reveal(tile);
    }

    @Override
    public void askForArea(String prompt, Consumer<Area> then) {
        canvas.requestFocusInWindow();
        tools.askForArea(then);
        tell(prompt);
    }

    @Override
    public void addImporter(Predicate<Path> importer) {
        files.addImporter(importer);
    }

    @Override
    public void openUntitled(TileMap map) {
        MapDocument document = new MapDocument(map);
        document.markSaved(null, null);
        files.add(document);
    }

    @Override
    public void showPlaytest(String title, JComponent game, Runnable onClose) {
        playtests.show(title, game, onClose);
    }

    @Override
    public void watch(String title, long seed, Function<PlayerView, Optional<Action>> driver) {
        playtests.watch(title, seed, driver);
    }

    @Override
    public void tell(String message) {
        status.tell(message);
    }

    @Override
    public void warn(String message, List<String> details) {
        notices.show(Notice.of(message, details));
    }
}
