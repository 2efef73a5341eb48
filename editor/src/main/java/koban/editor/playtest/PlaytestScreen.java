package koban.editor.playtest;

import java.awt.BorderLayout;
import java.awt.CardLayout;
import java.util.List;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import koban.board.theme.Icons;
import koban.board.theme.Ink;
import koban.board.widgets.Buttons;
import koban.board.widgets.On;
import koban.board.widgets.Widgets;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;

/** Shows either the editor or a game in its place, under a bar that leads back. */
final class PlaytestScreen extends JPanel {
    private record Showing(JPanel page, Runnable onClose) {}

    private final CardLayout cards = new CardLayout();
    private final JComponent focusOnReturn;
    private final Runnable beforeCovering;
    private @Nullable Showing showing;

    PlaytestScreen(JComponent editor, JComponent focusOnReturn, Runnable beforeCovering) {
        this.beforeCovering = beforeCovering;
        this.focusOnReturn = focusOnReturn;
        setLayout(cards);
        add(editor, "editor");
    }

    /** {@code controls} go in the bar, on the right. */
    void open(String title, JComponent game, List<JComponent> controls, Runnable onClose) {
        close();
        beforeCovering.run();
        JButton back = Buttons.of("Back to the editor", this::close);
        back.setIcon(Icons.of(MaterialDesignA.ARROW_LEFT));
        back.setToolTipText("Escape");
        back.setFocusable(false);
        JPanel bar = Widgets.styled(
                new JPanel(new MigLayout("insets 4 8 4 10, gap 8")), "border: 0,0,1,0," + Ink.LINE.style());
        bar.add(back);
        bar.add(Widgets.heading(title), "pushx, wmin 0, gapleft 6");
        controls.forEach(bar::add);
        JPanel page = new JPanel(new BorderLayout());
        page.add(bar, BorderLayout.NORTH);
        page.add(game);
        On.keyInWindow(page, "ESCAPE", this::close);
        showing = new Showing(page, onClose);
        add(page, "game");
        cards.show(this, "game");
        game.requestFocusInWindow();
    }

    void close() {
        Showing closed = showing;
        if (closed != null) {
            showing = null;
            cards.show(this, "editor");
            focusOnReturn.requestFocusInWindow();
            remove(closed.page());
            closed.onClose().run();
        }
    }
}
