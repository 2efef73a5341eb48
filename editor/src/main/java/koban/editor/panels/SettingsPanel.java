package koban.editor.panels;

import com.formdev.flatlaf.FlatClientProperties;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JTextField;
import javax.swing.JToolBar;
import javax.swing.SwingUtilities;
import koban.board.theme.Ink;
import koban.board.widgets.Buttons;
import koban.board.widgets.On;
import koban.editor.campaign.CampaignCommands;
import koban.editor.commands.CommandRegistry;
import koban.editor.content.ContentDialog;
import koban.editor.controls.FieldRows;
import koban.editor.controls.Form;
import koban.editor.document.OpenDocuments;
import koban.fields.Field;
import koban.map.Limits;
import koban.map.Settings;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;

/** The Map tab: every setting of the map, each with what it leads to. */
final class SettingsPanel {
    private static final List<String> WARMTHS = List.of("Hot", "Warm", "Cool");

    private final OpenDocuments documents;
    private final Form form = Form.forPanel();
    private final FieldRows<Settings> rows;

    private SettingsPanel(OpenDocuments documents, CommandRegistry commands) {
        this.documents = documents;
        rows = new FieldRows<>(form, () -> documents.front().map().area(), () -> List.of(settings()), this::change);
        Consequences.NOTES.forEach((field, note) -> rows.note(field, () -> note.apply(settings())));
        rows.instead(Settings.DANGER, () -> addLevel(Settings.DANGER, Ink.BAD))
                .instead(Settings.WEALTH, () -> addLevel(Settings.WEALTH, Ink.GOLD))
                .instead(Settings.WARMTH, this::addWarmth)
                .instead(
                        Settings.ITEMS,
                        () -> form.button(
                                ContentDialog.TITLE + "…",
                                () -> ContentDialog.show(SwingUtilities.getWindowAncestor(form), documents.front())))
                .instead(Settings.NEXT, () -> addNext(() -> commands.run(commands.named(CampaignCommands.PICK_NEXT))))
                .instead(Settings.GUARDIANS, () -> {})
                // The live hunt has a tab of its own.
                .instead(Settings.LIVE, () -> {})
                .addAll(Settings.FIELDS);
    }

    static JComponent of(OpenDocuments documents, CommandRegistry commands) {
        Form form = new SettingsPanel(documents, commands).form;
        On.changeWhileShowing(form, documents::onChange, form::refresh);
        return form.scrolling();
    }

    private void addLevel(Field<Settings, Integer> field, Ink ink) {
        LevelSlider slider = new LevelSlider(ink);
        form.row(field.label(), slider);
        form.watch(() -> slider.setValue(Objects.requireNonNull(field.of(settings()))));
        slider.addChangeListener(event -> rows.set(field, slider.getValue()));
    }

    private void addNext(Runnable pick) {
        JTextField box = rows.line(Settings.NEXT);
        JButton clear = Buttons.flat(MaterialDesignC.CLOSE, "No next map", () -> box.setText(""));
        JToolBar buttons = new JToolBar();
        buttons.add(clear);
        buttons.add(Buttons.flat(MaterialDesignF.FOLDER_OPEN_OUTLINE, CampaignCommands.PICK_NEXT, pick));
        box.putClientProperty(FlatClientProperties.TEXT_FIELD_TRAILING_COMPONENT, buttons);
        form.watch(() -> clear.setVisible(settings().next() != null));
    }

    private void addWarmth() {
        List<Integer> usual = Settings.named("").warmth();
        Supplier<List<Integer>> steps = () -> settings().warmth();
        form.check(
                "Hint how near the treasure is",
                () -> !steps.get().isEmpty(),
                on -> rows.set(Settings.WARMTH, on ? usual : List.of()));
        form.onlyWhen(() -> !steps.get().isEmpty(), part -> {
            for (String warmth : WARMTHS) {
                int index = WARMTHS.indexOf(warmth);
                part.number(
                        warmth + " within",
                        Limits.DISTANCE,
                        () -> (steps.get().isEmpty() ? usual : steps.get()).get(index),
                        n -> {
                            List<Integer> changed = new ArrayList<>(steps.get());
                            changed.set(index, n);
                            rows.set(Settings.WARMTH, changed);
                        });
            }
        });
    }

    private Settings settings() {
        return documents.front().map().settings();
    }

    private void change(String label, UnaryOperator<Settings> change) {
        documents
                .front()
                .adjust(
                        "Set " + label.toLowerCase(Locale.ROOT),
                        map -> map.withSettings(old -> withCapFollowing(old, change.apply(old))));
    }

    /** A cap that was never set by hand follows the energy down as well as up. */
    private static Settings withCapFollowing(Settings old, Settings changed) {
        return changed.energy() != old.energy() && old.maxEnergy() == Settings.defaultMaxEnergy(old.energy())
                ? changed.with(Settings.MAX_ENERGY, Settings.defaultMaxEnergy(changed.energy()))
                : changed;
    }
}
