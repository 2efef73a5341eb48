package koban.editor.content;

import javax.swing.DefaultListCellRenderer;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.ListCellRenderer;
import koban.board.art.Sprite;
import koban.board.theme.Ink;
import koban.board.widgets.Widgets;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** One line of a picker or a list. The id is empty for the choice of nothing. */
record Option(
        String id, String title, String gist, @Nullable Sprite art) {
    static Option plain(String id, String title) {
        return new Option(id, title, "", null);
    }

    /** In a list it has its gist under its title; a closed picker has room only for the title. */
    static ListCellRenderer<@Nullable Option> renderer() {
        DefaultListCellRenderer usual = new DefaultListCellRenderer();
        return (list, option, index, selected, focused) -> {
            usual.getListCellRendererComponent(list, option == null ? "mixed" : option.title, index, selected, focused);
            if (option == null || option.art == null) {
                return usual;
            }
            if (index < 0 || option.gist.isEmpty()) {
                usual.setIcon(option.art.icon(18));
                return usual;
            }
            JPanel cell = new JPanel(new MigLayout("insets 3 6 3 8, gap 8 0", "[][0:200:300, grow]"));
            cell.setBackground(usual.getBackground());
            cell.add(new JLabel(option.art.icon(34)), "spany 2");
            cell.add(new JLabel(option.title), "wmin 0, wrap");
            cell.add(Widgets.styled(new JLabel(option.gist), "font: -2; foreground: " + Ink.MUTED.style()), "wmin 0");
            cell.getAccessibleContext().setAccessibleName(option.title + ". " + option.gist);
            return cell;
        };
    }

    /** What typing in a picker searches. */
    @Override
    public String toString() {
        return title;
    }
}
