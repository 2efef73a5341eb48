package koban.editor.controls;

import java.awt.Component;
import java.util.Objects;
import javax.swing.DefaultListCellRenderer;
import javax.swing.JComboBox;
import javax.swing.JList;
import koban.board.art.Art;
import koban.map.Feature;
import koban.map.LandmarkLook;
import org.jspecify.annotations.Nullable;

/** Shows each look of a landmark by its picture and its name. */
final class LandmarkCells extends DefaultListCellRenderer {
    private LandmarkCells() {}

    static void drawIn(JComboBox<String> looks) {
        looks.setRenderer(new LandmarkCells());
        looks.setMaximumRowCount(10);
    }

    /** The box's own cell has the index -1, and a small picture so that the form's rows stay even. */
    @Override
    public Component getListCellRendererComponent(
            JList<?> list, @Nullable Object id, int index, boolean selected, boolean focused) {
        super.getListCellRendererComponent(list, Objects.toString(id, "").replace('-', ' '), index, selected, focused);
        LandmarkLook.all().stream()
                .filter(look -> look.id().equals(id))
                .forEach(look ->
                        setIcon(Art.feature(new Feature.Landmark("", "", look)).icon(index < 0 ? 16 : 32)));
        return this;
    }
}
