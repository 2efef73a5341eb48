package koban.editor.playtest;

import java.awt.BorderLayout;
import java.awt.CardLayout;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import koban.board.theme.Icons;
import koban.board.theme.Ink;
import koban.board.widgets.Buttons;
import koban.board.widgets.On;
import koban.board.widgets.Widgets;
import net.miginfocom.swing.MigLayout;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;

/** Shows the editor, or a page in its place under a bar that leads back. One page may cover another. */
final class PlaytestScreen extends JPanel {
    private record Showing(String title, JPanel page, JComponent content, Runnable onClose) {}

    private final CardLayout cards = new CardLayout();
    private final JComponent focusOnReturn;
    private final Runnable beforeCovering;
    private final Deque<Showing> pages = new ArrayDeque<>();

    PlaytestScreen(JComponent editor, JComponent focusOnReturn, Runnable beforeCovering) {
        this.beforeCovering = beforeCovering;
        this.focusOnReturn = focusOnReturn;
        setLayout(cards);
        add(editor, frontCard());
    }

    /** {@code controls} go in the bar, on the right. */
    void open(String title, JComponent game, List<JComponent> controls, Runnable onClose) {
        beforeCovering.run();
        String beneath = isCovered() ? pages.element().title().toLowerCase(Locale.ROOT) : "the editor";
        JButton back = Buttons.of("Back to " + beneath, this::back);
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
        On.keyInWindow(page, "ESCAPE", this::back);
        pages.push(new Showing(title, page, game, onClose));
        add(page, frontCard());
        cards.show(this, frontCard());
        game.requestFocusInWindow();
    }

    boolean isCovered() {
        return !pages.isEmpty();
    }

    void close() {
        while (isCovered()) {
            back();
        }
    }

    private void back() {
        Showing closed = pages.pop();
        cards.show(this, frontCard());
        (isCovered() ? pages.element().content() : focusOnReturn).requestFocusInWindow();
        remove(closed.page());
        closed.onClose().run();
    }

    private String frontCard() {
        return String.valueOf(pages.size());
    }
}
