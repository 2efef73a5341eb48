package koban.editor.content;

import java.awt.Window;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javax.swing.JButton;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.ListSelectionModel;
import javax.swing.SwingUtilities;
import koban.board.theme.Ink;
import koban.board.widgets.Buttons;
import koban.board.widgets.On;
import koban.board.widgets.Widgets;
import koban.editor.controls.Form;
import koban.editor.controls.FormDialog;
import koban.editor.document.MapDocument;
import koban.format.text.Numbers;
import koban.map.TileMap;
import koban.prose.GameWords;
import net.miginfocom.swing.MigLayout;

/** Lists the own items and guardians of the map in front, to add, change and remove them. */
public final class ContentDialog {
    public static final String TITLE = "Own items and guardians";

    private final MapDocument document;
    private final JPanel content = new JPanel(
            new MigLayout("insets 16, gap 16 10, fill", "[340, fill, sg][340, fill, sg]", "[grow, fill][][]"));

    private ContentDialog(MapDocument document) {
        this.document = document;
    }

    public static void show(Window owner, MapDocument document) {
        new ContentDialog(document).show(owner);
    }

    private void show(Window owner) {
        content.add(new Shelf<>(EntryKind.ITEM));
        content.add(new Shelf<>(EntryKind.GUARDIAN), "wrap");
        content.add(
                Widgets.muted(
                        "They appear only where a chest names them: click a chest, and pick them in the Tile tab."),
                "span 2, wrap");
        content.add(Widgets.muted("Map > " + CopyDialog.TITLE + " shares them."));
        content.add(Buttons.of("Close", () -> window().dispose()), "growx 0, right");
        FormDialog.around(owner, TITLE, content).setVisible(true);
    }

    private Window window() {
        return SwingUtilities.getWindowAncestor(content);
    }

    private final class Shelf<T> extends JPanel {
        private final EntryKind<T> kind;
        private final JList<Option> list = new JList<>();

        Shelf(EntryKind<T> kind) {
            super(new MigLayout("insets 0, wrap, fill, gap 4 6", "[fill]", "[][280, grow, fill][]"));
            this.kind = kind;
            String plural = GameWords.capital(kind.noun()) + "s";
            Widgets.named(list, plural).setCellRenderer(Option.renderer());
            list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
            // Any width below the pane's makes the cells take the pane's.
            list.setFixedCellWidth(1);
            add(Widgets.heading(plural), "split 2");
            add(Buttons.of("New " + kind.noun() + "…", () -> addLike(kind.starter())), "growx 0");
            add(new JScrollPane(list));
            JButton change = button("Change…", entry -> EntryDialog.change(window(), document, kind, entry));
            add(change, "split 3");
            add(button("Duplicate…", this::addLike));
            add(button("Remove", this::removeEntry));
            On.click(list, click -> {
                if (click.getClickCount() == 2) {
                    change.doClick(0);
                }
            });
            refresh("");
        }

        private JButton button(String verb, Consumer<T> action) {
            JButton button = Buttons.of(verb, () -> {
                String id = list.getSelectedValue().id();
                int before = list.getModel().getSize();
                kind.roster().find(document.map().settings(), id).ifPresent(action);
                if (list.getModel().getSize() == before) {
                    refresh(id);
                }
            });
            button.setEnabled(false);
            list.addListSelectionListener(event -> button.setEnabled(!list.isSelectionEmpty()));
            return Widgets.named(button, verb.replace("…", "") + " " + kind.noun());
        }

        private void addLike(T start) {
            EntryDialog.add(window(), document, kind, start, this::refresh);
        }

        /** Asks only where chests name it. */
        private void removeEntry(T entry) {
            String title = "Remove " + kind.nameOf(entry);
            Runnable apply = () -> document.edit(title, map -> kind.roster().replacing(map, kind.idOf(entry), null));
            int chests =
                    kind.roster().chestsNaming(document.map(), kind.idOf(entry)).size();
            if (chests == 0) {
                apply.run();
                return;
            }
            Form form = Form.forDialog();
            form.note(
                    () -> "It is taken out of " + Numbers.counted(chests, "chest") + " too. A chest left with no "
                            + kind.noun() + " rolls its own.",
                    Ink.WARNING);
            FormDialog.show(window(), title, form, "Remove", apply);
        }

        private void refresh(String selected) {
            TileMap map = document.map();
            Map<String, Long> uses = map.features().stream()
                    .flatMap(placed -> kind.roster().namedBy(placed.feature()).stream())
                    .collect(Collectors.groupingBy(id -> id, Collectors.counting()));
            List<Option> options = kind.own(map).stream()
                    .map(entry -> kind.option(map, entry))
                    .map(option -> {
                        int chests = uses.getOrDefault(option.id(), 0L).intValue();
                        return new Option(
                                option.id(),
                                option.title(),
                                (chests == 0 ? "In no chest yet" : "In " + Numbers.counted(chests, "chest")) + " · "
                                        + option.gist(),
                                option.art());
                    })
                    .toList();
            list.setListData(options.toArray(Option[]::new));
            list.setSelectedIndex(
                    Math.max(0, options.stream().map(Option::id).toList().indexOf(selected)));
            list.ensureIndexIsVisible(list.getSelectedIndex());
        }
    }
}
