package koban.editor.controls;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics;
import java.util.Objects;
import java.util.function.Supplier;
import javax.swing.Icon;
import javax.swing.JPanel;
import javax.swing.JTextField;
import javax.swing.JToggleButton;
import koban.board.theme.Ink;
import koban.board.theme.Theme;
import koban.board.widgets.Buttons;
import koban.board.widgets.Widgets;
import koban.fields.ColorType;
import koban.player.parts.ScenePen;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** A form's rows for a colour: a hex field, and swatches that fill it in. */
final class ColorRows {
    private static final int ACROSS = 12;
    private static final int SIDE = 16;

    /** Light, middling and deep tones that suit ground, and on which a cost stays legible. */
    private static final int[] SWATCHES = {
        0xf4f1ea, 0xe6cfa3, 0xf6e08a, 0xf6b77c, 0xf2a096, 0xf3b6d2, 0xc9b3e6, 0xa9c4ee, 0xbfe6f2, 0xa5dfc9, 0xb5dc8c,
                0xd6dc8a,
        0xa8a59e, 0xb88a58, 0xe0b53c, 0xe5823a, 0xc0392b, 0xd4679c, 0x9068c4, 0x527fcc, 0x4fb0cf, 0x3fa888, 0x66a84a,
                0x9aa23e,
        0x55565c, 0x6e4c30, 0x9c7a20, 0x9c4e1e, 0x7a2622, 0x862f5c, 0x523880, 0x2c4680, 0x236c88, 0x1f6650, 0x34652e,
                0x5a6028
    };

    private ColorRows() {}

    static void add(Form form, JTextField hex, Supplier<@Nullable Integer> value) {
        hex.putClientProperty(FlatClientProperties.TEXT_FIELD_SHOW_CLEAR_BUTTON, true);
        JPanel grid = new JPanel(new MigLayout("insets 0, gap 0, fillx, wrap " + ACROSS, "[fill, sg]"));
        for (int rgb : SWATCHES) {
            String name = new ColorType().show(rgb);
            JToggleButton swatch = Buttons.flat(new JToggleButton(new Chip(rgb)), name, () -> hex.setText(name));
            Widgets.styled(
                    swatch,
                    "toolbar.margin: 3,3,3,3; toolbar.spacingInsets: 0,0,0,0; toolbar.selectedBackground: "
                            + Ink.TEXT.style());
            // The field is the keyboard's way, and spares it three dozen stops.
            swatch.setFocusable(false);
            form.watch(() -> swatch.setSelected(Objects.equals(value.get(), rgb)));
            grid.add(swatch, "wmin 0");
        }
        form.add(grid, "span 2, growx, wmin 0");
    }

    private record Chip(int rgb) implements Icon {
        @Override
        public void paintIcon(Component control, Graphics graphics, int x, int y) {
            ScenePen.over(graphics, control.getFont())
                    .fill(ScenePen.box(x, y, getIconWidth(), getIconHeight(), SIDE / 3.0), new Color(rgb));
        }

        @Override
        public int getIconWidth() {
            return Theme.scale(SIDE + 4);
        }

        @Override
        public int getIconHeight() {
            return Theme.scale(SIDE);
        }
    }
}
