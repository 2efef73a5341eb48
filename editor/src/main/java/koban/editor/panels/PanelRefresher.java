package koban.editor.panels;

import java.awt.event.HierarchyEvent;
import javax.swing.JComponent;
import koban.editor.document.OpenDocuments;

/** Keeps a panel in step with the documents, at no cost to the brush while the panel is hidden. */
final class PanelRefresher {
    private PanelRefresher() {}

    static void whileShowing(JComponent panel, OpenDocuments documents, Runnable refresh) {
        Runnable ifShowing = () -> {
            if (panel.isShowing()) {
                refresh.run();
            }
        };
        documents.onChange(ifShowing);
        panel.addHierarchyListener(event -> {
            if ((event.getChangeFlags() & HierarchyEvent.SHOWING_CHANGED) != 0) {
                ifShowing.run();
            }
        });
    }
}
