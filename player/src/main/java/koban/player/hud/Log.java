package koban.player.hud;

import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Point;
import java.util.List;
import javax.swing.Icon;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextPane;
import javax.swing.text.BadLocationException;
import javax.swing.text.DefaultCaret;
import javax.swing.text.DefaultStyledDocument;
import javax.swing.text.SimpleAttributeSet;
import javax.swing.text.StyleConstants;
import javax.swing.text.StyledDocument;
import koban.board.theme.Theme;
import koban.board.widgets.Widgets;
import koban.player.attempt.Attempt;
import koban.player.parts.Controls;

/** What has happened, newest first. It is read from the history, so undo and Continue keep it true. */
final class Log extends JPanel {
    private static final int LINES = 150;
    private static final int INDENT = 23;

    private final JTextPane text = new JTextPane();
    private final JScrollPane pane = Controls.scrolling(text);
    private List<LogLine> shown = List.of();

    Log() {
        super(new BorderLayout());
        ((DefaultCaret) text.getCaret()).setUpdatePolicy(DefaultCaret.NEVER_UPDATE);
        text.setEditable(false);
        text.setFocusable(false);
        text.setOpaque(false);
        Widgets.named(Widgets.styled(text, "margin: 0,0,0,0; font: -1"), "Log");
        add(pane);
    }

    void show(Attempt run) {
        List<LogLine> lines = Narrator.latest(run, LINES);
        if (lines.equals(shown)) {
            return;
        }
        shown = lines;
        // Filled apart from the pane, which would otherwise lay itself out for each line.
        StyledDocument page = new DefaultStyledDocument();
        for (LogLine line : lines) {
            boolean newest = page.getLength() == 0;
            SimpleAttributeSet picture = new SimpleAttributeSet();
            StyleConstants.setIcon(picture, new Lowered(line.sprite().icon(17)));
            SimpleAttributeSet words = new SimpleAttributeSet();
            StyleConstants.setBold(words, newest);
            append(page, newest ? "" : "\n", words);
            append(page, " ", picture);
            append(page, line.text().strip().replace('\n', ' '), words);
        }
        SimpleAttributeSet hanging = new SimpleAttributeSet();
        StyleConstants.setLeftIndent(hanging, Theme.scale(INDENT));
        StyleConstants.setFirstLineIndent(hanging, -Theme.scale(INDENT));
        StyleConstants.setSpaceBelow(hanging, Theme.scale(4));
        page.setParagraphAttributes(0, page.getLength(), hanging, false);
        text.setStyledDocument(page);
        pane.getViewport().setViewPosition(new Point());
    }

    /** Says whether there was anywhere to go. */
    boolean scroll(int pages) {
        return Controls.turnPages(pane, pages);
    }

    private static void append(StyledDocument page, String words, SimpleAttributeSet style) {
        try {
            page.insertString(page.getLength(), words, style);
        } catch (BadLocationException e) {
            throw new AssertionError(e);
        }
    }

    /** Text stands an icon on its baseline, where it would look too high. */
    private record Lowered(Icon icon) implements Icon {
        @Override
        public void paintIcon(Component control, Graphics g, int x, int y) {
            icon.paintIcon(control, g, x, y);
        }

        @Override
        public int getIconWidth() {
            return Theme.scale(INDENT);
        }

        @Override
        public int getIconHeight() {
            return icon.getIconHeight() * 3 / 4;
        }
    }
}
