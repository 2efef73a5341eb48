package koban.board.widgets;

import java.awt.Component;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.awt.event.HierarchyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.KeyStroke;
import javax.swing.event.DocumentEvent;
import javax.swing.event.DocumentListener;
import javax.swing.text.JTextComponent;

/** Lambdas for the events whose Swing listeners have several methods. Keys are spelled as {@link KeyStroke} does. */
public final class On {
    private On() {}

    public static void click(Component control, Consumer<MouseEvent> action) {
        control.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent event) {
                action.accept(event);
            }
        });
    }

    public static void resize(Component control, Runnable action) {
        control.addComponentListener(new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                action.run();
            }
        });
    }

    /** Any change to a control's text. */
    public static void typing(JTextComponent control, Runnable action) {
        control.getDocument().addDocumentListener(new DocumentListener() {
            @Override
            public void insertUpdate(DocumentEvent event) {
                action.run();
            }

            @Override
            public void removeUpdate(DocumentEvent event) {
                action.run();
            }

            @Override
            public void changedUpdate(DocumentEvent event) {}
        });
    }

    /** A key that is pressed while the focus is on a control or inside it. */
    public static void key(JComponent control, String key, Runnable action) {
        control.registerKeyboardAction(
                event -> action.run(), KeyStroke.getKeyStroke(key), JComponent.WHEN_ANCESTOR_OF_FOCUSED_COMPONENT);
    }

    public static void keyInWindow(JComponent control, String key, Runnable action) {
        control.registerKeyboardAction(
                event -> action.run(), KeyStroke.getKeyStroke(key), JComponent.WHEN_IN_FOCUSED_WINDOW);
    }

    /** Refreshes a panel when it comes into view and at each change that it follows, but never while it is hidden. */
    public static void changeWhileShowing(JComponent panel, Consumer<Runnable> subscribe, Runnable refresh) {
        Runnable ifShowing = () -> {
            if (panel.isShowing()) {
                refresh.run();
            }
        };
        subscribe.accept(ifShowing);
        panel.addHierarchyListener(event -> {
            if ((event.getChangeFlags() & HierarchyEvent.SHOWING_CHANGED) != 0) {
                ifShowing.run();
            }
        });
    }
}
