package koban.testing;

import java.awt.Component;
import java.awt.Container;
import java.awt.Dimension;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JLabel;
import javax.swing.JViewport;
import javax.swing.SwingUtilities;

/** Finds words that are cut off. For the event thread. */
public final class Clipping {
    private Clipping() {}

    /** The text of each label in a part of a window that is shortened, or partly out of sight where no scrolling brings it back. */
    public static List<String> in(Component part) {
        if (part instanceof JLabel label) {
            boolean scrolls = SwingUtilities.getAncestorOfClass(JViewport.class, label) != null;
            Dimension needed = label.getPreferredSize();
            Dimension seen = scrolls ? label.getSize() : label.getVisibleRect().getSize();
            boolean cut = seen.width < needed.width || seen.height < needed.height;
            return cut ? List.of(String.valueOf(label.getText())) : List.of();
        }
        return part instanceof Container parts
                ? Stream.of(parts.getComponents())
                        .filter(Component::isVisible)
                        .flatMap(one -> in(one).stream())
                        .toList()
                : List.of();
    }
}
