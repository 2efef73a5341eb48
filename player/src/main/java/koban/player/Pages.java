package koban.player;

import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Frame;
import java.awt.Graphics;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.WindowConstants;
import koban.board.art.Art;
import koban.board.theme.Ink;
import koban.board.widgets.Background;
import koban.board.widgets.LastResort;
import koban.board.widgets.Widgets;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** The player's frame, which shows one page at a time under a notice bar. */
final class Pages {
    private static final Dimension USUAL_SIZE = new Dimension(1280, 800);
    private static final Dimension LEAST_SIZE = new Dimension(960, 600);

    final JFrame frame = new JFrame("Koban");
    final NoticeBar notices = new NoticeBar();
    private final JPanel stack = new JPanel(new MigLayout("insets 0, fill, hidemode 3", "[0:0, fill]", "[0:0, fill]"));

    Pages() {
        frame.setName("Player");
        Background.run(Art::playerIcons, frame::setIconImages, LastResort::report);
        frame.setDefaultCloseOperation(WindowConstants.DISPOSE_ON_CLOSE);
        frame.add(notices, BorderLayout.NORTH);
        frame.add(stack);
        Rectangle screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        frame.setMinimumSize(
                new Dimension(Math.min(LEAST_SIZE.width, screen.width), Math.min(LEAST_SIZE.height, screen.height)));
        frame.setSize(Math.min(USUAL_SIZE.width, screen.width), Math.min(USUAL_SIZE.height, screen.height));
        frame.setLocationRelativeTo(null);
        if (screen.height < USUAL_SIZE.height) {
            frame.setExtendedState(Frame.MAXIMIZED_BOTH);
        }
    }

    /** Shows a page and drops all others but those to keep, which stay in the window to follow a change of theme. */
    void show(JComponent page, List<JComponent> kept) {
        for (Component other : stack.getComponents()) {
            other.setVisible(other.equals(page));
            if (!other.equals(page) && !kept.contains(other)) {
                stack.remove(other);
            }
        }
        if (page.getParent() == null) {
            stack.add(page, "cell 0 0, w 0:0:, h 0:0:");
        }
        stack.revalidate();
        stack.repaint();
    }

    /** For a wait that is long enough to be noticed. */
    void showWaiting(@Nullable String words) {
        JPanel veil = new JPanel(new MigLayout("align center center")) {
            @Override
            protected void paintComponent(Graphics g) {
                g.setColor(Ink.PAPER.withAlpha(0.85));
                g.fillRect(0, 0, getWidth(), getHeight());
            }
        };
        veil.setOpaque(false);
        if (words != null) {
            JLabel label = Widgets.title(words);
            label.setIcon(Art.COMPASS.icon(56));
            veil.add(label);
            veil.addMouseListener(new MouseAdapter() {});
        }
        frame.setGlassPane(veil);
        veil.setVisible(words != null);
    }
}
