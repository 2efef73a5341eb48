package koban.editor;

import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import koban.board.art.Art;
import koban.board.theme.Theme;
import koban.board.widgets.About;
import koban.board.widgets.LastResort;
import koban.board.widgets.SystemRequests;
import koban.editor.balance.Balance;
import koban.editor.campaign.CampaignCommands;
import koban.editor.content.ContentCommands;
import koban.editor.exchange.Exchange;
import koban.editor.generate.GenerateExtension;
import koban.editor.live.LiveTools;
import koban.editor.menus.EditCommands;
import koban.editor.menus.MapCommands;
import koban.editor.menus.ToolCommands;
import koban.editor.menus.ViewCommands;
import koban.editor.recovery.Recovery;
import koban.editor.sharing.Sharing;
import koban.editor.workbench.Command;
import koban.editor.workbench.Menu;
import koban.format.MapFile;
import koban.store.Folders;
import org.jspecify.annotations.Nullable;

/** One run of the editor, from opening its window to closing it. */
public final class Editor {
    /** How often unsaved work is copied and files are checked for outside changes. */
    private static final int UPKEEP_MILLIS = 2000;

    private final EditorWorkbench bench;
    private final Recovery recovery;
    private final SessionKeeper session;
    private final Timer upkeep = new Timer(UPKEEP_MILLIS, event -> keepUp());
    private final CompletableFuture<@Nullable Void> stopped = new CompletableFuture<>();
    private boolean settled;

    /** Opens a window on these files, or with none on those of last time. Call it off the event thread. */
    public static void open(List<Path> files) {
        LastResort.install();
        Path settings = Folders.settings();
        Path data = Folders.data();
        // The event thread begins each step as soon as this one has read what it needs.
        SwingUtilities.invokeLater(Theme::loadFont);
        Startup startup = Startup.read(files, settings, data, theme -> SwingUtilities.invokeLater(theme::install));
        SwingUtilities.invokeLater(() -> open(startup).answerTheSystem());
        Art.readAhead(
                startup.loaded().files().stream().map(MapFile::map).findFirst().orElse(startup.placeholder()));
    }

    static Editor open(Startup startup) {
        startup.session().theme().install();
        Editor editor = new Editor(startup);
        editor.addExtensions();
        editor.show(startup);
        return editor;
    }

    private Editor(Startup startup) {
        bench = new EditorWorkbench(
                new EditorFrame(startup.session().window()),
                startup.placeholder(),
                Session.paths(startup.session().recent()));
        recovery = new Recovery(startup.recoveryFolder(), bench.documents, bench.notices);
        session = new SessionKeeper(bench, startup.store());
    }

    EditorWorkbench bench() {
        return bench;
    }

    /** Completes when the window has closed and all that it had to write is on the disk. */
    CompletableFuture<@Nullable Void> stopped() {
        return stopped;
    }

    private void addExtensions() {
        bench.fileCommands.install(bench.commands);
        new EditCommands(bench, bench.toolbox, bench.tools, bench.canvas).install();
        new ToolCommands(bench, bench.toolbox).install(bench.commands);
        new ViewCommands(bench, bench.documents, bench.canvas).install();
        new MapCommands(bench, bench.toolbox).install();
        bench.pictures.install(bench.canvas);
        new CampaignCommands(bench, bench.documents, bench.files, bench.playtests, bench.commands).install();
        new ContentCommands(bench.documents, bench.toolbox).install(bench);
        bench.addCommand(Command.of(Menu.EDIT, "fill", "Edit the chosen tile", bench.sideTabs::editMarkedTiles)
                .withKeys("F2")
                .enabledWhen(() -> !bench.document().state().target().isEmpty()));
        bench.addCommand(Command.of(Menu.VIEW, "theme", "Board only", bench.frame::togglePanels)
                .withKeys("F11")
                .checkedWhen(() -> !bench.frame.showsPanels()));
        new Sharing(bench, bench.documents, bench.files).install();
        bench.playtests.install();
        // In the order of their tabs and menu items.
        List.of(new GenerateExtension(), new Balance(), new Exchange(), new LiveTools())
                .forEach(extension -> extension.install(bench));
        bench.addCommand(Command.of(Menu.FILE, "quit", "Quit", this::quit).withKeys("ctrl Q"));
        List.of("Share as a pack…", "Quit")
                .forEach(name -> bench.commands.offerOverPages(name, bench.playtests::close));
        bench.commands.addHelp(bench.frame);
    }

    private void show(Startup startup) {
        bench.surround();
        bench.files.show(startup.loaded());
        session.restore(startup.session());
        bench.frame.addWindowListener(new WindowAdapter() {
            @Override
            public void windowActivated(WindowEvent event) {
                bench.files.checkOutside();
            }

            @Override
            public void windowClosing(WindowEvent event) {
                bench.commands.run(bench.commands.named("Quit"));
            }

            @Override
            public void windowClosed(WindowEvent event) {
                upkeep.stop();
                recovery.stop(
                        settled, () -> session.afterWrites(() -> bench.files.afterSaves(() -> stopped.complete(null))));
            }
        });
        bench.frame.setVisible(true);
        bench.canvas.requestFocusInWindow();
        recovery.offerAbandoned(bench.files::restore);
        upkeep.start();
        bench.files.open(startup.imports());
    }

    private void keepUp() {
        recovery.keepCopies();
        bench.files.checkOutside();
        session.keep();
    }

    private void quit() {
        bench.fileCommands.settle(bench.documents::all, () -> {
            settled = true;
            session.keep();
            bench.frame.dispose();
        });
    }

    private void answerTheSystem() {
        SystemRequests.answer(
                bench.files::open,
                () -> About.show(bench.frame),
                () -> bench.commands.run(bench.commands.named("Preferences…")));
    }
}
