package koban.player.library;

import java.awt.Component;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.swing.JLabel;
import javax.swing.JPanel;
import koban.board.art.Sprite;
import koban.board.widgets.On;
import koban.board.widgets.Widgets;
import koban.player.parts.Controls;
import net.miginfocom.swing.MigLayout;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;

/** A card of labelled controls in the middle of the window, which Escape leaves. */
abstract class FormPage extends JPanel {
    final JPanel card =
            Widgets.card(new MigLayout("insets 22 28 24 28, wrap 2, gap 18 12, hidemode 3", "[][grow, fill]"));

    /** What takes the keyboard when the page is shown. */
    Component first = card;

    FormPage(String title, Sprite sprite, Runnable back) {
        super(new MigLayout("insets 12, align center center"));
        setName(title + " form");
        JLabel heading = Widgets.title(title);
        heading.setIcon(sprite.icon(40));
        card.add(heading, "span, split 2, growx, gapbottom 6");
        card.add(Controls.button("Back", MaterialDesignA.ARROW_LEFT, back), "growx 0");
        add(card);
        On.key(this, "ESCAPE", back);
    }

    @Override
    public boolean requestFocusInWindow() {
        return first.requestFocusInWindow();
    }

    final <T> Segments<T> addRow(String name, List<T> values, T first, Function<T, String> words, Consumer<T> changed) {
        Segments<T> row = new Segments<>(name, values, first, value -> Segments.worded(words.apply(value)), changed);
        card.add(Widgets.heading(name));
        card.add(row);
        return row;
    }
}
