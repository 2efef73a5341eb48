package koban.player.library;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.swing.ButtonGroup;
import javax.swing.JPanel;
import javax.swing.JToggleButton;
import koban.board.theme.Ink;
import koban.board.widgets.Widgets;
import net.miginfocom.swing.MigLayout;

/** One of a few values, as a row of buttons. */
final class Segments<T> extends JPanel {
    private T chosen;

    Segments(String name, List<T> values, T first, Function<T, JToggleButton> look, Consumer<T> changed) {
        // The room around each button is for its focus ring, which the edge of this panel would cut off.
        super(new MigLayout("insets 0, gap 0, novisualpadding", "", "[fill]"));
        chosen = first;
        setOpaque(false);
        getAccessibleContext().setAccessibleName(name);
        ButtonGroup group = new ButtonGroup();
        for (T value : values) {
            JToggleButton button = look.apply(value);
            button.setSelected(value.equals(first));
            // The arrow keys select within a group without pressing, so it is the selection that counts.
            button.addItemListener(change -> {
                if (button.isSelected()) {
                    chosen = value;
                    changed.accept(value);
                }
            });
            group.add(button);
            add(button);
        }
    }

    static JToggleButton worded(String text) {
        JToggleButton button = new JToggleButton(text);
        button.setName(text);
        return Widgets.styled(
                button,
                "margin: 6,12,6,12; focusColor: " + Ink.TEXT.style() + "; focusWidth: 2; selectedBackground: "
                        + Ink.ACCENT.style() + "; selectedForeground: " + Ink.ON_ACCENT.style());
    }

    @Override
    public boolean requestFocusInWindow() {
        return Stream.of(getComponents())
                .anyMatch(button -> ((JToggleButton) button).isSelected() && button.requestFocusInWindow());
    }

    T chosen() {
        return chosen;
    }
}
