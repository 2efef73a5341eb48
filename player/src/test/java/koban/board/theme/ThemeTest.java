package koban.board.theme;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.util.List;
import java.util.function.Function;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JOptionPane;
import javax.swing.JRadioButton;
import javax.swing.JRadioButtonMenuItem;
import javax.swing.JTabbedPane;
import javax.swing.JTable;
import javax.swing.JToggleButton;
import javax.swing.JToolTip;
import javax.swing.UIManager;
import koban.testing.GuiTestCase;
import org.assertj.swing.edt.GuiActionRunner;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ThemeTest extends GuiTestCase {
    private static final String MARKUP = "<html><b title='a long attribute, which takes no room at all as HTML'>x</b>";

    @AfterEach
    void restoreTheDefaults() {
        GuiActionRunner.execute(() -> {
            Theme.LIGHT.install();
            Theme.setSize(100);
        });
    }

    @ParameterizedTest
    @EnumSource
    void markupStaysTextInEveryControl(Theme theme) {
        List<Function<String, JComponent>> controls = List.of(
                JLabel::new,
                JButton::new,
                JToggleButton::new,
                JCheckBox::new,
                JRadioButton::new,
                JMenu::new,
                JMenuItem::new,
                JCheckBoxMenuItem::new,
                JRadioButtonMenuItem::new,
                JOptionPane::new,
                text -> new JList<>(new String[] {text}),
                text -> new JComboBox<>(new String[] {text}),
                text -> {
                    JTable table = new JTable(new String[][] {{text}}, new String[] {"name"});
                    return (JComponent) table.prepareRenderer(table.getCellRenderer(0, 0), 0, 0);
                },
                text -> {
                    JToolTip tip = new JLabel().createToolTip();
                    tip.setTipText(text);
                    return tip;
                },
                text -> {
                    JTabbedPane tabs = new JTabbedPane();
                    tabs.addTab(text, new JLabel());
                    return tabs;
                });
        GuiActionRunner.execute(theme::install);

        for (Function<String, JComponent> control : controls) {
            JComponent made = onEventThread(() -> control.apply(MARKUP));
            assertThat(onEventThread(made::getPreferredSize).width)
                    .as("the width of a %s", made.getClass().getName())
                    .isGreaterThan(350);
        }
    }

    @ParameterizedTest
    @EnumSource
    void everyInkIsDefined(Theme theme) {
        GuiActionRunner.execute(theme::install);

        assertThat(Theme.current()).isEqualTo(theme);
        for (Ink ink : Ink.values()) {
            assertThat(UIManager.get(ink.style().substring(1))).as("%s", ink).isInstanceOf(Color.class);
        }
    }

    @Test
    void theSizeSettingGrowsTextAndSurvivesAChangeOfTheme() {
        GuiActionRunner.execute(Theme.LIGHT::install);
        int usual = onEventThread(() -> new JLabel().getFont().getSize());

        GuiActionRunner.execute(() -> {
            Theme.setSize(200);
            Theme.DARK.install();
        });

        assertThat(onEventThread(() -> new JLabel().getFont().getSize())).isEqualTo(2 * usual);
        assertThat(Theme.scale(10)).isEqualTo(20);
    }
}
