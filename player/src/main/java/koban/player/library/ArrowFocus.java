package koban.player.library;

import java.awt.Component;
import java.awt.Container;
import java.awt.KeyboardFocusManager;
import java.awt.Point;
import java.util.Comparator;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import koban.board.widgets.On;
import koban.geometry.Direction;
import koban.player.parts.PanelButton;

/** Lets the arrow keys move the focus to the nearest button in their direction. */
final class ArrowFocus {
    private static final int SIDEWAYS_PENALTY = 3;

    private ArrowFocus() {}

    static void install(JComponent screen) {
        for (Direction direction : Direction.values()) {
            On.key(screen, direction.name(), () -> move(screen, direction));
        }
    }

    private static void move(JComponent screen, Direction direction) {
        Component from = KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner();
        buttons(screen)
                .filter(button -> distance(from, button, direction) < Integer.MAX_VALUE)
                .min(Comparator.comparingInt(button -> distance(from, button, direction)))
                .ifPresent(Component::requestFocusInWindow);
    }

    private static Stream<Component> buttons(Container parent) {
        return Stream.of(parent.getComponents())
                .filter(child -> child.isVisible() && child.isEnabled())
                .flatMap(child -> child instanceof PanelButton ? Stream.of(child) : buttons((Container) child));
    }

    private static int distance(Component from, Component to, Direction direction) {
        Point middle = SwingUtilities.convertPoint(to, to.getWidth() / 2, to.getHeight() / 2, from);
        int dx = middle.x - from.getWidth() / 2;
        int dy = middle.y - from.getHeight() / 2;
        int ahead = dx * direction.dx() + dy * direction.dy();
        int aside = Math.abs(dx * direction.dy() + dy * direction.dx());
        int clear = (direction.dx() == 0 ? from.getHeight() : from.getWidth()) / 2;
        return ahead > clear ? ahead + SIDEWAYS_PENALTY * aside : Integer.MAX_VALUE;
    }
}
