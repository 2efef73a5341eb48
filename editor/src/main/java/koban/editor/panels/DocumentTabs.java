package koban.editor.panels;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import javax.swing.JTabbedPane;
import koban.board.widgets.On;
import koban.board.widgets.Widgets;
import koban.editor.document.MapDocument;
import koban.editor.document.OpenDocuments;

/** A tab for each open map, with a dot on those that are unsaved. The one board lies under all of them. */
public final class DocumentTabs extends JTabbedPane {
    private final OpenDocuments documents;
    private boolean refreshing;

    public DocumentTabs(OpenDocuments documents, Consumer<MapDocument> close) {
        super(TOP, SCROLL_TAB_LAYOUT);
        this.documents = documents;
        setName("maps");
        setFocusable(false);
        Widgets.styled(this, "tabClosable: true; tabCloseToolTipText: Close; maximumTabWidth: 220");
        IntConsumer closeTab = index -> close.accept(documents.all().get(index));
        putClientProperty(FlatClientProperties.TABBED_PANE_TAB_CLOSE_CALLBACK, closeTab);
        On.click(this, event -> {
            int index = indexAtLocation(event.getX(), event.getY());
            if (event.getButton() == MouseEvent.BUTTON2 && index >= 0) {
                closeTab.accept(index);
            }
        });
        addChangeListener(event -> {
            if (!refreshing) {
                documents.show(documents.all().get(getSelectedIndex()));
            }
        });
        documents.onChange(this::refresh);
        refresh();
    }

    private void refresh() {
        refreshing = true;
        List<MapDocument> all = documents.all();
        while (getTabCount() > all.size()) {
            removeTabAt(getTabCount() - 1);
        }
        for (int i = 0; i < all.size(); i++) {
            if (i == getTabCount()) {
                addTab("", null);
            }
            MapDocument document = all.get(i);
            String title = document.title() + (document.isModified() ? " •" : "");
            if (!title.equals(getTitleAt(i))) {
                setTitleAt(i, title);
            }
            setToolTipTextAt(i, Objects.toString(document.file(), "Not yet saved"));
        }
        setSelectedIndex(all.indexOf(documents.front()));
        refreshing = false;
    }
}
