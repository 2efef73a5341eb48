package koban.stream;

import com.formdev.flatlaf.FlatClientProperties;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.JPanel;
import javax.swing.JScrollBar;
import javax.swing.JScrollPane;
import javax.swing.JTextField;
import javax.swing.JTextPane;
import javax.swing.ScrollPaneConstants;
import javax.swing.text.AttributeSet;
import javax.swing.text.BadLocationException;
import javax.swing.text.DefaultCaret;
import javax.swing.text.SimpleAttributeSet;
import javax.swing.text.StyleConstants;
import javax.swing.text.StyledDocument;
import koban.board.theme.Ink;
import koban.board.theme.Theme;
import koban.stream.chat.ChatLine;
import net.miginfocom.swing.MigLayout;

/** The latest lines of the chat, as plain text, and a field in which to type as anyone. */
final class ChatBox extends JPanel {
    private static final int MOST_SHOWN = 150;

    /** Keeps a right-to-left name from turning its whole line round. */
    private static final String LEFT_TO_RIGHT = "\u200e";

    private final Deque<ChatLog.Entry> shown = new ArrayDeque<>();
    private final JTextPane lines = new JTextPane();
    private final JScrollPane scroll = new JScrollPane(lines);
    private final JTextField input = new JTextField();
    private boolean following = true;
    private Theme inkedFor = Theme.current();

    ChatBox(String prefix, Consumer<ChatLine> typed) {
        super(new MigLayout("insets 0, fill, wrap", "[fill]", "[grow, fill][]"));
        lines.setEditable(false);
        lines.setName("chat");
        lines.getAccessibleContext().setAccessibleName("Chat");
        lines.putClientProperty(FlatClientProperties.STYLE, "inactiveBackground: " + Ink.CARD.style());
        ((DefaultCaret) lines.getCaret()).setUpdatePolicy(DefaultCaret.NEVER_UPDATE);
        scroll.setHorizontalScrollBarPolicy(ScrollPaneConstants.HORIZONTAL_SCROLLBAR_NEVER);
        input.setName("say");
        input.getAccessibleContext().setAccessibleName("Say in the local chat");
        input.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, prefix + " go north, or name: message");
        input.setToolTipText("You speak as the host, or as anyone with name: message. Nothing typed here is posted.");
        input.addActionListener(event -> {
            String text = input.getText();
            if (!text.isBlank()) {
                typed.accept(ChatLine.parseLocal(text)
                        .filter(line -> !text.startsWith(prefix))
                        .orElseGet(() -> ChatLine.local(ChatLine.HOST, text)));
            }
            input.setText("");
        });
        add(scroll, "w 0:0, h 60:60");
        add(input, "wmin 0");
    }

    void focusInput() {
        input.requestFocusInWindow();
    }

    /** Follows the newest line, unless the streamer has scrolled back. */
    void show(List<ChatLog.Entry> entries) {
        JScrollBar bar = scroll.getVerticalScrollBar();
        following = bar.getValue() + bar.getVisibleAmount() >= bar.getMaximum() - Theme.scale(24);
        if (entries.isEmpty() && inkedFor == Theme.current()) {
            return;
        }
        try {
            update(lines.getStyledDocument(), entries);
        } catch (BadLocationException e) {
            throw new IllegalStateException(e);
        }
        follow();
    }

    /** The box gives way when the connection's state needs more lines. */
    @Override
    public void doLayout() {
        super.doLayout();
        follow();
    }

    private void follow() {
        if (following) {
            scroll.validate();
            scroll.getVerticalScrollBar().setValue(scroll.getVerticalScrollBar().getMaximum());
        }
    }

    private void update(StyledDocument document, List<ChatLog.Entry> entries) throws BadLocationException {
        if (inkedFor != Theme.current()) {
            inkedFor = Theme.current();
            document.remove(0, document.getLength());
            for (ChatLog.Entry entry : shown) {
                append(document, entry);
            }
        }
        for (ChatLog.Entry entry : entries) {
            append(document, entry);
            shown.add(entry);
            if (shown.size() > MOST_SHOWN) {
                shown.remove();
                document.remove(0, document.getParagraphElement(0).getEndOffset());
            }
        }
    }

    private static void append(StyledDocument document, ChatLog.Entry entry) throws BadLocationException {
        Ink ink = switch (entry.voice()) {
            case VIEWER -> Ink.MUTED;
            case HUNT -> Ink.ACCENT;
            case NOTICE -> Ink.WARNING;
        };
        String lead = document.getLength() == 0 ? "" : "\n";
        String name = entry.name().isEmpty() ? "" : LEFT_TO_RIGHT + entry.name() + LEFT_TO_RIGHT + ": ";
        document.insertString(document.getLength(), lead + name, style(ink, true));
        document.insertString(
                document.getLength(),
                entry.text(),
                style(entry.voice() == ChatLog.Voice.VIEWER ? Ink.TEXT : ink, false));
    }

    private static AttributeSet style(Ink ink, boolean bold) {
        SimpleAttributeSet style = new SimpleAttributeSet();
        StyleConstants.setForeground(style, ink.color());
        StyleConstants.setBold(style, bold);
        return style;
    }
}
