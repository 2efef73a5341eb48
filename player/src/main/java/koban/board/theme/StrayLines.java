package koban.board.theme;

import com.formdev.flatlaf.util.SystemInfo;
import com.formdev.flatlaf.util.UIScale;
import java.awt.AWTEvent;
import java.awt.Toolkit;
import java.awt.Window;
import javax.swing.Timer;

/**
 * On a scaled X11 screen, Java rounds down the area that a window uncovers, which leaves a line of its pixels on the one
 * behind. This wipes them off once the windows have come to rest.
 */
final class StrayLines {
    private static final int REST_MILLIS = 100;

    private StrayLines() {}

    static void keepWiping() {
        if (!SystemInfo.isLinux) {
            return;
        }
        Timer wipe = new Timer(REST_MILLIS, event -> repaintWindows());
        wipe.setRepeats(false);
        Toolkit.getDefaultToolkit()
                .addAWTEventListener(
                        event -> {
                            if (event.getSource() instanceof Window window
                                    && UIScale.getSystemScaleFactor(window.getGraphicsConfiguration()) > 1) {
                                wipe.restart();
                            }
                        },
                        AWTEvent.COMPONENT_EVENT_MASK | AWTEvent.WINDOW_EVENT_MASK);
    }

    private static void repaintWindows() {
        for (Window window : Window.getWindows()) {
            window.repaint();
        }
    }
}
