package koban.board.widgets;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.awt.Image;
import java.awt.Window;
import java.awt.image.BaseMultiResolutionImage;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import javax.swing.ImageIcon;
import javax.swing.JOptionPane;

/** Says which Koban this is, and on what it runs: what a bug report needs. */
public final class About {
    private static final int ICON_PIXELS = 64;

    private About() {}

    public static String version() {
        try (InputStream in = Objects.requireNonNull(About.class.getResourceAsStream("/koban/cli/version.txt"))) {
            return new String(in.readAllBytes(), UTF_8).strip();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static void show(Window owner) {
        Image[] sharp = owner.getIconImages().stream()
                .filter(icon -> icon.getWidth(null) >= ICON_PIXELS)
                .toArray(Image[]::new);
        Object[] lines = {
            Widgets.title("Koban " + version()),
            "A treasure-map editor and game.",
            Widgets.muted("Java " + System.getProperty("java.version") + " on " + System.getProperty("os.name"))
        };
        JOptionPane.showMessageDialog(
                owner,
                lines,
                "About Koban",
                JOptionPane.PLAIN_MESSAGE,
                new ImageIcon(new BaseMultiResolutionImage(sharp)));
    }
}
