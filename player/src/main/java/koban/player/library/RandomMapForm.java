package koban.player.library;

import com.formdev.flatlaf.FlatClientProperties;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.JLabel;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import koban.analysis.generator.Difficulty;
import koban.board.art.Art;
import koban.board.theme.Ink;
import koban.board.widgets.Widgets;
import koban.player.levels.MapCode;
import koban.player.parts.Controls;
import koban.prose.GameWords;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** Makes the code of a new map by size and difficulty, or takes a friend's. */
public final class RandomMapForm extends FormPage {
    private final JTextField code = new JTextField(10);
    private final JTextArea fault = Widgets.paragraph(" ", Ink.BAD);
    private MapCode.Size size = MapCode.Size.MEDIUM;
    private Difficulty difficulty = Difficulty.NORMAL;

    public RandomMapForm(Consumer<MapCode> play, Runnable back) {
        super("Random map", Art.DIE, back);
        addRow("Size", List.of(MapCode.Size.values()), size, GameWords::name, chosen -> {
            size = chosen;
            draw();
        });
        addRow("Difficulty", List.of(Difficulty.values()), difficulty, GameWords::name, chosen -> {
            difficulty = chosen;
            draw();
        });
        first = code;
        code.setName("Code");
        code.addActionListener(enter -> submit(play));
        code.putClientProperty(
                FlatClientProperties.SELECT_ALL_ON_FOCUS_POLICY,
                FlatClientProperties.SELECT_ALL_ON_FOCUS_POLICY_ALWAYS);
        fault.setName("Code fault");
        JLabel label = Widgets.heading("Code");
        label.setLabelFor(code);
        card.add(label);
        card.add(Widgets.styled(code, "font: bold +6"), "split 2");
        card.add(Controls.button("Another", MaterialDesignD.DICE_5_OUTLINE, this::draw), "growx 0, growy");
        card.add(Widgets.muted("The code gives a friend the same game. Type theirs over it to play it."), "span");
        card.add(fault, "span, growx, wmin 0, w 100");
        card.add(
                Widgets.primary(Controls.button("Play", MaterialDesignP.PLAY, () -> submit(play))),
                "span, growx, h 40!");
        draw();
    }

    private void draw() {
        code.setText(MapCode.random(size, difficulty).toString());
        fault.setText(" ");
    }

    private void submit(Consumer<MapCode> play) {
        try {
            play.accept(MapCode.parse(code.getText()).requireCurrent());
            fault.setText(" ");
        } catch (IllegalArgumentException e) {
            fault.setText(e.getMessage());
        }
    }
}
