package koban.editor.panels;

import java.awt.BorderLayout;
import java.awt.Dimension;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTabbedPane;
import koban.board.theme.Theme;
import koban.board.widgets.On;
import koban.board.widgets.Widgets;
import koban.editor.commands.CommandRegistry;
import koban.editor.document.EditState;
import koban.editor.document.OpenDocuments;
import koban.editor.tools.Toolbox;

/** The tabs on the right of the window. Each is built when it is first shown. */
public final class SideTabs extends JTabbedPane {
    public static final String MAP = "Map";
    public static final int USUAL_WIDTH = 300;

    private static final String TILE = "Tile";

    private final Map<String, Supplier<JComponent>> unbuilt = new HashMap<>();

    public SideTabs(OpenDocuments documents, Toolbox toolbox, CommandRegistry commands) {
        super(TOP, SCROLL_TAB_LAYOUT);
        setName("side");
        setRequestFocusEnabled(false);
        Widgets.styled(this, "tabInsets: 4,9,4,9; tabAreaAlignment: fill");
        setPreferredSize(new Dimension(Theme.scale(USUAL_WIDTH), 0));
        setMinimumSize(new Dimension(Theme.scale(260), 0));
        insertLazily(0, MAP, () -> SettingsPanel.of(documents, commands));
        insertLazily(1, TILE, () -> TilePanel.of(documents, toolbox));
        insertLazily(2, "History", () -> HistoryPanel.of(documents));
        On.changeWhileShowing(this, build -> addChangeListener(event -> build.run()), this::buildFront);
    }

    /** The History tab stays last. */
    public void addLazily(String title, Supplier<JComponent> content) {
        insertLazily(getTabCount() - 1, title, content);
    }

    /** Puts the caret in the Tile tab. */
    public void editMarkedTiles() {
        bringToFront(TILE);
        TilePanel.focusFirstField((JComponent) getSelectedComponent());
    }

    /** Marking something that can be edited turns from the Map tab to the Tile tab. */
    public void followMarks(EditState state) {
        boolean feature = state.chosen() != null && state.map().feature(state.chosen()) != null;
        if ((feature || !state.selection().isEmpty()) && front().equals(MAP)) {
            bringToFront(TILE);
        }
    }

    public String front() {
        return getTitleAt(getSelectedIndex());
    }

    /** Does nothing where there is no such tab. */
    public void bringToFront(String title) {
        if (indexOfTab(title) >= 0) {
            setSelectedIndex(indexOfTab(title));
        }
    }

    private void insertLazily(int index, String title, Supplier<JComponent> content) {
        unbuilt.put(title, content);
        insertTab(title, null, new JPanel(new BorderLayout()), null, index);
    }

    private void buildFront() {
        Supplier<JComponent> content = unbuilt.remove(front());
        if (content != null) {
            ((JPanel) getSelectedComponent()).add(content.get());
            validate();
        }
    }
}
