package koban.testing;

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
}
