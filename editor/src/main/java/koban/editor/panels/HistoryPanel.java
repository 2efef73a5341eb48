package koban.editor.panels;

import java.awt.Component;
import java.util.stream.IntStream;
import javax.swing.DefaultListCellRenderer;
import javax.swing.JComponent;
import javax.swing.JList;
import javax.swing.ListSelectionModel;
import koban.board.theme.Ink;
import koban.board.widgets.On;
import koban.board.widgets.Widgets;
import koban.editor.document.OpenDocuments;

/** The History tab: every step, the undone ones dimmed. Choosing one undoes or redoes up to it. */
final class HistoryPanel {
    private static final String BEGINNING = "As it was opened";

    private final OpenDocuments documents;
    private final JList<String> list = new JList<>();
    private boolean refreshing;

    private HistoryPanel(OpenDocuments documents) {
        this.documents = documents;
    }

    static JComponent of(OpenDocuments documents) {
        return new HistoryPanel(documents).build();
    }

    private JComponent build() {
        list.setName("history");
        list.getAccessibleContext().setAccessibleName("History");
        list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        Widgets.styled(list, "cellMargins: 4,12,4,12");
        list.setCellRenderer(new DefaultListCellRenderer() {
            @Override
            public Component getListCellRendererComponent(
                    JList<?> owner, Object step, int index, boolean selected, boolean focused) {
                super.getListCellRendererComponent(owner, step, index, selected, focused);
                if (index > documents.front().stepsDone()) {
                    setForeground(Ink.TEXT.withAlpha(0.5));
                }
                return this;
            }
        });
        list.setPrototypeCellValue(BEGINNING);
        list.addListSelectionListener(event -> {
            if (!refreshing) {
                documents.front().goToStep(list.getSelectedIndex());
            }
        });
        On.changeWhileShowing(list, documents::onChange, this::refresh);
        return Widgets.scrolling(list);
    }

    private void refresh() {
        refreshing = true;
        list.setListData(IntStream.rangeClosed(0, documents.front().stepCount())
                .mapToObj(step -> step == 0 ? BEGINNING : documents.front().stepName(step - 1))
                .toArray(String[]::new));
        list.setSelectedIndex(documents.front().stepsDone());
        list.ensureIndexIsVisible(list.getSelectedIndex());
        refreshing = false;
    }
}
