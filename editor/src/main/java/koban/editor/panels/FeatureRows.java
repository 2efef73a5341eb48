package koban.editor.panels;

import com.formdev.flatlaf.FlatClientProperties;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javax.swing.JLabel;
import javax.swing.JTextField;
import koban.editor.controls.Form;
import koban.editor.operations.TileWords;
import koban.map.Feature;
import koban.map.Limits;
import koban.map.Placed;
import org.jspecify.annotations.Nullable;

/** The Tile tab's rows for one kind of feature. A row edits its key in every marked feature of that kind at once. */
final class FeatureRows<F extends Feature> {
    /** Applies a change to some features. */
    interface Changer {
        void change(String name, List<Placed> features, UnaryOperator<Feature> change);
    }

    private final Form form;
    private final Class<F> kind;
    private final Supplier<List<Placed>> features;
    private final Changer changer;

    FeatureRows(Form form, Class<F> kind, Supplier<List<Placed>> features, Changer changer) {
        this.form = form;
        this.kind = kind;
        this.features = features;
        this.changer = changer;
        JLabel heading = form.section("");
        form.watch(() -> heading.setText(title()));
    }

    FeatureRows<F> amount(String label, Function<F, Integer> key, BiFunction<F, Integer, F> with) {
        form.number(label, Limits.AMOUNT, () -> shared(key), number -> set(label, with, number));
        return this;
    }

    FeatureRows<F> check(String label, Function<F, Boolean> key, BiFunction<F, Boolean, F> with) {
        form.check(label, () -> shared(key), on -> set(label, with, on));
        return this;
    }

    FeatureRows<F> text(String label, Function<F, String> key, BiFunction<F, String, F> with) {
        JTextField box = form.text(label, () -> Objects.toString(shared(key), ""), text -> set(label, with, text));
        form.watch(
                () -> box.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, shared(key) == null ? "mixed" : ""));
        return this;
    }

    FeatureRows<F> lines(String label, Function<F, String> key, BiFunction<F, String, F> with) {
        form.lines(label, () -> Objects.toString(shared(key), ""), text -> set(label, with, text));
        return this;
    }

    void note(String text) {
        form.note(() -> text);
    }

    private String title() {
        List<Placed> marked = features.get();
        return marked.size() == 1 ? kind.getSimpleName() : TileWords.tally(marked);
    }

    /** The value that all the features have, or null where they differ. */
    private <V> @Nullable V shared(Function<F, V> key) {
        List<V> values = features.get().stream()
                .map(placed -> key.apply(kind.cast(placed.feature())))
                .distinct()
                .limit(2)
                .toList();
        return values.size() == 1 ? values.get(0) : null;
    }

    private <V> void set(String label, BiFunction<F, V, F> with, V value) {
        changer.change(
                "Set " + label.toLowerCase(Locale.ROOT),
                features.get(),
                feature -> with.apply(kind.cast(feature), value));
    }
}
