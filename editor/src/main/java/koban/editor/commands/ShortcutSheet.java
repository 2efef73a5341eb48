package koban.editor.commands;

import java.awt.Window;
import java.util.List;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import koban.board.theme.Theme;
import koban.board.widgets.Widgets;
import koban.editor.controls.FormDialog;
import koban.editor.workbench.Command;
import koban.editor.workbench.Menu;
import net.miginfocom.swing.MigLayout;

/** Every key on one page. The menus' keys come from the commands themselves, so they cannot fall behind. */
final class ShortcutSheet {
    private static final List<List<Menu>> COLUMNS = List.of(
            List.of(Menu.FILE, Menu.EDIT), List.of(Menu.TOOLS), List.of(Menu.VIEW, Menu.MAP, Menu.PLAY, Menu.HELP));

    private ShortcutSheet() {}

    static void show(Window owner, CommandRegistry commands) {
        JPanel sheet = new JPanel(new MigLayout("insets 4 20 16 20, gapx 28", "", "[top]"));
        for (List<Menu> menus : COLUMNS) {
            JPanel column = column();
            menus.forEach(menu -> addMenu(column, menu, commands));
            sheet.add(column);
        }
        sheet.add(boardColumn());
        JScrollPane pane = Widgets.scrolling(sheet);
        pane.getVerticalScrollBar().setUnitIncrement(Theme.scale(20));
        FormDialog.around(owner, "Keyboard shortcuts", pane).setVisible(true);
    }

    private static void addMenu(JPanel column, Menu menu, CommandRegistry commands) {
        List<Command> keyed = commands.all().stream()
                .filter(command -> command.menu() == menu && !command.keys().isEmpty())
                .toList();
        if (!keyed.isEmpty()) {
            heading(column, menu.title());
            keyed.forEach(command -> row(column, command.name().replace("…", ""), KeyNames.of(command)));
        }
    }

    private static JPanel boardColumn() {
        JPanel column = column();
        heading(column, "On the board");
        row(column, "Choose a terrain", "Its number");
        row(column, "Pick from a tile", "Right click");
        row(column, "Line from the last tile", "Shift+click");
        row(column, "Add to the selection", "Shift+drag");
        row(column, "Take from it", KeyNames.CONTROL + "+drag");
        row(column, "Pan", "Space+drag");
        row(column, "", "Middle button");
        row(column, "Scroll", "Wheel");
        row(column, "Scroll sideways", "Shift+wheel");
        row(column, "Zoom at the cursor", KeyNames.CONTROL + "+wheel");
        row(column, "Move the chosen tile", "Arrows");
        row(column, "Use the tool there", "Enter");
        heading(column, "In a playtest");
        row(column, "Back to the editor", "Escape");
        row(column, "Undo a step", KeyNames.CONTROL + "+Z");
        row(column, "Start over", "F5");
        row(column, "Show hidden tiles", "F6");
        row(column, "Keep the trail", "F7");
        row(column, "New seed", "F8");
        row(column, "Bury under the next mound", "F9");
        return column;
    }

    private static JPanel column() {
        return new JPanel(new MigLayout("wrap 2, insets 0, gapy 3", "[]14[right]"));
    }

    private static void heading(JPanel column, String title) {
        column.add(Widgets.heading(title), "span 2, gaptop 12");
    }

    private static void row(JPanel column, String what, String keys) {
        column.add(new JLabel(what));
        column.add(Widgets.muted(keys));
    }
}
