package koban.board.theme;

import com.formdev.flatlaf.ui.FlatButtonUI;
import com.formdev.flatlaf.ui.FlatCheckBoxMenuItemUI;
import com.formdev.flatlaf.ui.FlatCheckBoxUI;
import com.formdev.flatlaf.ui.FlatLabelUI;
import com.formdev.flatlaf.ui.FlatMenuItemUI;
import com.formdev.flatlaf.ui.FlatMenuUI;
import com.formdev.flatlaf.ui.FlatRadioButtonMenuItemUI;
import com.formdev.flatlaf.ui.FlatRadioButtonUI;
import com.formdev.flatlaf.ui.FlatTabbedPaneUI;
import com.formdev.flatlaf.ui.FlatToggleButtonUI;
import com.formdev.flatlaf.ui.FlatToolTipUI;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import javax.swing.JComponent;
import javax.swing.UIManager;
import javax.swing.plaf.ComponentUI;
import javax.swing.text.View;
import org.jspecify.annotations.Nullable;

/**
 * Turns HTML off in every component that could show it. Swing has that switch only for one component at a time, so this
 * class stands in as the maker of their delegates, throws the switch, and hands out FlatLaf's own. It is public only
 * because Swing calls it by reflection.
 */
public final class PlainTextUi extends ComponentUI {
    private static final Map<String, Function<JComponent, ComponentUI>> DELEGATES = Map.ofEntries(
            Map.entry("LabelUI", FlatLabelUI::createUI),
            Map.entry("ToolTipUI", FlatToolTipUI::createUI),
            Map.entry("ButtonUI", FlatButtonUI::createUI),
            Map.entry("ToggleButtonUI", FlatToggleButtonUI::createUI),
            Map.entry("CheckBoxUI", FlatCheckBoxUI::createUI),
            Map.entry("RadioButtonUI", FlatRadioButtonUI::createUI),
            Map.entry("MenuUI", FlatMenuUI::createUI),
            Map.entry("MenuItemUI", FlatMenuItemUI::createUI),
            Map.entry("CheckBoxMenuItemUI", FlatCheckBoxMenuItemUI::createUI),
            Map.entry("RadioButtonMenuItemUI", FlatRadioButtonMenuItemUI::createUI),
            Map.entry("TabbedPaneUI", tabs -> new PlainTabsUi()));

    private PlainTextUi() {}

    static void register() {
        DELEGATES.keySet().forEach(kind -> UIManager.put(kind, PlainTextUi.class.getName()));
    }

    public static ComponentUI createUI(JComponent component) {
        component.putClientProperty("html.disable", true);
        return Objects.requireNonNull(DELEGATES.get(component.getUIClassID())).apply(component);
    }

    /** Tabs ignore the switch on many releases of Java 17. */
    private static final class PlainTabsUi extends FlatTabbedPaneUI {
        @Override
        protected @Nullable View getTextViewForTab(int index) {
            return null;
        }
    }
}
