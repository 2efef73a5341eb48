package koban.editor.content;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import javax.swing.DefaultComboBoxModel;
import javax.swing.JComboBox;
import koban.board.widgets.Widgets;
import org.jspecify.annotations.Nullable;

/** A drop-down list of options, which stands for one place in a list of ids. */
final class Picker extends JComboBox<Option> {
    private List<Option> options = List.of();
    private @Nullable String shownId;
    private boolean showing;

    /** {@code chosen} is given the id of the option that the designer picks. */
    Picker(String name, Consumer<String> chosen) {
        Widgets.named(this, name);
        setRenderer(Option.renderer());
        setPrototypeDisplayValue(Option.plain("", "Gather"));
        setMaximumRowCount(7);
        addActionListener(event -> {
            if (!showing
                    && getSelectedItem() instanceof Option option
                    && !option.id().equals(shownId)) {
                chosen.accept(option.id());
            }
        });
    }

    /** The list with the id at a place, or after its end; an empty id takes that place out. */
    static List<String> put(List<String> ids, int place, String id) {
        List<String> changed = new ArrayList<>(ids);
        if (place < changed.size()) {
            changed.remove(place);
        }
        if (!id.isEmpty()) {
            changed.add(Math.min(place, changed.size()), id);
        }
        return changed;
    }

    /** With null, it shows that several things differ. */
    void show(List<Option> now, @Nullable String id) {
        showing = true;
        shownId = id;
        // A new model would close the list under a designer who is walking through it by the keys.
        if (!isPopupVisible() || now.size() != options.size()) {
            options = now;
            setModel(new DefaultComboBoxModel<>(now.toArray(Option[]::new)));
        }
        setSelectedIndex(options.stream().map(Option::id).toList().indexOf(Objects.requireNonNullElse(id, " ")));
        showing = false;
    }
}
