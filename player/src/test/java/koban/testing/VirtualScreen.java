package koban.testing;

import com.github.caciocavallosilano.cacio.ctc.CTCEventSource;
import com.github.caciocavallosilano.cacio.peer.managed.EventData;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.junit.platform.launcher.LauncherSession;
import org.junit.platform.launcher.LauncherSessionListener;

/** Installs Caciocavallo's screen before any AWT class loads; later, the JDK would reach for a real display. */
public final class VirtualScreen implements LauncherSessionListener {
    @Override
    public void launcherSessionOpened(LauncherSession session) {
        if (System.getProperty("cacio.managed.screensize") == null) {
            return;
        }
        try {
            Class.forName("com.github.caciocavallosilano.cacio.ctc.junit.CacioExtension");
            if (System.getProperty("os.name").equals("Linux")) {
                // From JDK 21 on, looking up the font path asks the X11 toolkit, and crashes without one.
                var manager = Class.forName("sun.font.FontManagerFactory")
                        .getMethod("getInstance")
                        .invoke(null);
                var fontPath = Class.forName("sun.font.SunFontManager").getDeclaredField("fontPath");
                fontPath.setAccessible(true);
                fontPath.set(manager, "");
            }
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("This JDK cannot host the virtual screen; run with -Pno-gui", e);
        }
    }

    /** Waits until the screen's own thread has passed all of the robot's input on to the event queue. */
    static void deliverInput() throws ReflectiveOperationException, InterruptedException {
        var reached = new CountDownLatch(1);
        var marker = new EventData() {
            // The screen asks an event for its source first, and ignores one that has none.
            @Override
            public Object getSource() {
                reached.countDown();
                return null;
            }
        };
        var instance = CTCEventSource.class.getDeclaredMethod("getInstance");
        var post = CTCEventSource.class.getDeclaredMethod("postEvent", EventData.class);
        instance.setAccessible(true);
        post.setAccessible(true);
        post.invoke(instance.invoke(null), marker);
        if (!reached.await(1, TimeUnit.MINUTES)) {
            throw new IllegalStateException("The virtual screen takes no input");
        }
    }
}
