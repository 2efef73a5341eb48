package koban.board.widgets;

import com.formdev.flatlaf.util.SystemInfo;
import java.awt.Desktop;
import java.awt.desktop.QuitStrategy;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/** What macOS asks of a running program, from the Finder, the Dock and the application menu. Others ask nothing. */
public final class SystemRequests {
    private SystemRequests() {}

    /** Files that were opened before this call, as by the double click that started the program, come then too. */
    public static void answer(Consumer<List<Path>> open, Runnable about, Runnable preferences) {
        // Asking the Desktop itself would load GTK on Linux.
        if (!SystemInfo.isMacOS || !Desktop.isDesktopSupported()) {
            return;
        }
        Desktop desktop = Desktop.getDesktop();
        desktop.setOpenFileHandler(request ->
                open.accept(request.getFiles().stream().map(File::toPath).toList()));
        desktop.setAboutHandler(request -> about.run());
        desktop.setPreferencesHandler(request -> preferences.run());
        // Each window then asks its own questions, where Cmd+Q would end the program at once.
        desktop.setQuitStrategy(QuitStrategy.CLOSE_ALL_WINDOWS);
    }
}
