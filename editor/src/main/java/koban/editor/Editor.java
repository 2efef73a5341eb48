package koban.editor;

import com.formdev.flatlaf.util.SystemInfo;
import java.awt.Desktop;
import java.awt.desktop.QuitStrategy;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javax.swing.Timer;
import koban.editor.balance.Balance;
import koban.editor.exchange.Exchange;
import koban.editor.generate.GenerateExtension;
import koban.editor.live.LiveTools;
import koban.editor.menus.StandardMenus;
import koban.editor.recovery.Recovery;
import koban.editor.workbench.Command;
import koban.editor.workbench.Menu;
import org.jspecify.annotations.Nullable;

/** One run of the editor, from opening its window to closing it. */
final class Editor {
    /** How often unsaved work is copied and files are checked for outside changes. */
    private static final int UPKEEP_MILLIS = 2000;

    private final EditorWorkbench bench;

    private final Recovery recovery;
    private final SessionKeeper session;
    private final Timer upkeep = new Timer(UPKEEP_MILLIS, event -> keepUp());
    private final CompletableFuture<@Nullable Void> stopped = new CompletableFuture<>();
    private boolean settled;

    /** Fills an open window with the editor. */
    static Editor furnish(EditorFrame frame, Startup startup) {
        Editor editor = new Editor(frame, startup);
        editor.addCommands();
        editor.bench.surround();
        editor.bench.files.show(startup.loaded());
        editor.session.restore(startup.session());
        editor.start();
        editor.bench.files.open(startup.imports());
        return editor;
    }

    private Editor(EditorFrame frame, Startup startup) {
        bench = new EditorWorkbench(
                frame, startup.placeholder(), Session.paths(startup.session().recent()));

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

    private void addCommands() {
        bench.fileCommands.install(bench.commands);
        StandardMenus.install(bench, bench.commands, bench.documents, bench.toolbox, bench.tools, bench.canvas);
        bench.addCommand(Command.of(Menu.EDIT, "fill", "Edit the chosen tile", bench.sideTabs::editMarkedTiles)
                .withKeys("F2")
                .enabledWhen(() -> !bench.document().state().target().isEmpty()));
        bench.addCommand(Command.of(Menu.VIEW, "theme", "Board only", bench.frame::togglePanels)
                .withKeys("F11")
                .checkedWhen(() -> !bench.frame.showsPanels()));
        bench.playtests.install();
        // In the order of their tabs and menu items.
        List.of(new GenerateExtension(), new Balance(), new Exchange(), new LiveTools())
                .forEach(extension -> extension.install(bench));
        bench.addCommand(Command.of(Menu.FILE, "quit", "Quit", this::quit).withKeys("ctrl Q"));
        bench.commands.addHelp(bench.frame);
    }

    private void start() {
        bench.frame.addWindowListener(new WindowAdapter() {
            @Override
            public void windowActivated(WindowEvent event) {
                bench.files.checkOutside();
            }

            @Override
            public void windowClosing(WindowEvent event) {
                bench.playtests.close();
                bench.commands.run(bench.commands.named("Quit"));
            }

            @Override
            public void windowClosed(WindowEvent event) {
                upkeep.stop();
                recovery.stop(
                        settled, () -> session.afterWrites(() -> bench.files.afterSaves(() -> stopped.complete(null))));
            }
        });
        bench.frame.reveal();
        bench.canvas.requestFocusInWindow();
        recovery.offerAbandoned(bench.files::restore);
        upkeep.start();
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

    /** On macOS, Cmd+Q would otherwise end the program without a question. */
    void answerTheSystemsQuit() {
        if (SystemInfo.isMacOS && Desktop.getDesktop().isSupported(Desktop.Action.APP_QUIT_STRATEGY)) {
            Desktop.getDesktop().setQuitStrategy(QuitStrategy.CLOSE_ALL_WINDOWS);
        }
    }
}
