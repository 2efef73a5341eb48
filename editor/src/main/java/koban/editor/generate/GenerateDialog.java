package koban.editor.generate;

import java.awt.Window;
import java.util.function.Consumer;
import javax.swing.ButtonGroup;
import javax.swing.JButton;
import javax.swing.JDialog;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import javax.swing.JTextArea;
import javax.swing.JToggleButton;
import koban.analysis.generator.Difficulty;
import koban.analysis.generator.Generator;
import koban.board.theme.Ink;
import koban.board.widgets.Background;
import koban.board.widgets.LastResort;
import koban.board.widgets.Widgets;
import koban.editor.controls.Form;
import koban.editor.controls.FormDialog;
import koban.editor.controls.MapPreview;
import koban.fields.Range;
import koban.map.Settings;
import koban.map.TileMap;
import koban.prose.GameWords;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** Generates a map anew after every change to its size, difficulty or seed, and opens the one that is shown. */
final class GenerateDialog {
    private static final int TYPING_MILLIS = 150;

    private final Background work = new Background();
    private final Form form = Form.forDialog();
    private final MapPreview preview = new MapPreview();
    private final JLabel name = Widgets.title(" ");
    private final JTextArea facts = Widgets.paragraph("", Ink.MUTED);
    private final JProgressBar progress = new JProgressBar();
    private final JButton open = new JButton("Open in a new tab");
    private GeneratorRequest order;
    private @Nullable TileMap made;

    GenerateDialog(GeneratorRequest first) {
        order = first;
    }

    /** What the dialog last asked for. */
    GeneratorRequest order() {
        return order;
    }

    void show(Window owner, Consumer<TileMap> chosen) {
        fillForm();
        JDialog dialog = FormDialog.asking(owner, "Generate a map", layOut(), open, "span");
        open.addActionListener(event -> {
            if (made != null && form.isFilledInRight()) {
                dialog.dispose();
                chosen.accept(made);
            }
        });
        generate();
        dialog.setVisible(true);
        work.cancel();
    }

    private void fillForm() {
        form.number("Width", Generator.SIDE, () -> order.width(), width -> ask(order.sized(width, order.height())));
        form.number("Height", Generator.SIDE, () -> order.height(), height -> ask(order.sized(order.width(), height)));
        form.row("Difficulty", difficulties());
        form.note(() -> {
            Range wins = order.difficulty().winPercent();
            return "The explorer bot wins " + wins.min() + "–" + wins.max() + "% of its games.";
        });
        form.text("Seed", () -> String.valueOf(order.seed()), text -> ask(order.seeded(seed(text))));
        form.button("Another map", () -> ask(order.reseeded())).setMnemonic('A');
        form.check("Show hidden tiles", preview::showsSpoilers, preview::showSpoilers);
    }

    private JPanel difficulties() {
        JPanel row = new JPanel(new MigLayout("insets 0, gap 2, fillx"));
        ButtonGroup group = new ButtonGroup();
        for (Difficulty difficulty : Difficulty.values()) {
            String word = GameWords.capital(difficulty.id());
            JToggleButton button = new JToggleButton(word, difficulty == order.difficulty());
            button.setName(word);
            button.addItemListener(event -> {
                if (button.isSelected()) {
                    ask(order.at(difficulty));
                }
            });
            group.add(button);
            row.add(button, "growx, wmin 0");
        }
        return row;
    }

    private JPanel layOut() {
        name.setName("Map name");
        progress.getAccessibleContext().setAccessibleName("Generating");
        JPanel side = new JPanel(new MigLayout("wrap, fillx, insets 0", "[fill]"));
        side.add(form, "wmin 0");
        side.add(name, "wmin 0, gaptop 16");
        side.add(facts, "wmin 0");
        side.add(progress, "gaptop 6");
        JPanel content = new JPanel(new MigLayout("fill, insets 16", "[310!, fill]16[grow, fill]", "[grow, fill]12[]"));
        content.add(side);
        content.add(preview, "wmin 200, hmin 200, wrap");

        return content;
    }

    private void ask(GeneratorRequest wanted) {
        if (!wanted.equals(order)) {
            order = wanted;
            form.refresh();
            generate();
        }
    }

    private void generate() {
        GeneratorRequest wanted = order;
        made = null;
        preview.veil();
        showBusy(true);
        work.replaceAfter(
                TYPING_MILLIS,
                () -> Generator.generate(wanted.width(), wanted.height(), wanted.difficulty(), wanted.seed()),
                this::present,
                this::explain);
    }

    private void present(TileMap map) {
        Settings settings = map.settings();
        made = map;
        preview.show(map);
        name.setText(settings.name());
        facts.setText(settings.description() + "\n\nEnergy " + settings.energy() + ", danger " + settings.danger()
                + ", wealth " + settings.wealth() + ".\nProven fair under each of its "
                + map.mounds().size() + " mounds.");
        showBusy(false);
    }

    private void explain(Exception failure) {
        showBusy(false);
        if (failure instanceof IllegalArgumentException) {
            name.setText("No map");
            facts.setText("Sorry, " + failure.getMessage() + ".");
        } else {
            LastResort.report(failure);
        }
    }

    private void showBusy(boolean busy) {
        progress.setIndeterminate(busy);
        progress.setVisible(busy);
        open.setEnabled(made != null);
    }

    private static long seed(String text) {
        try {
            return Long.parseLong(text.strip());
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException("a seed is a whole number", e);
        }
    }
}
