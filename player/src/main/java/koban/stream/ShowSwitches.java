package koban.stream;

import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javax.swing.JCheckBox;
import javax.swing.JPanel;
import javax.swing.JSpinner;
import javax.swing.SpinnerNumberModel;
import javax.swing.Timer;
import koban.board.widgets.Widgets;
import koban.player.sound.Speaker;
import koban.stream.host.HuntHost;
import koban.stream.host.Interval;
import koban.stream.host.Programme;
import net.miginfocom.swing.MigLayout;

/** Turns the repeats and the sound on and off. */
final class ShowSwitches extends JPanel {
    private static final int LISTEN_MILLIS = 100;

    private final JCheckBox sound = new JCheckBox("Sound");
    private Programme heard;

    ShowSwitches(HuntHost host, ShowChoices last, ShowOptions options, Consumer<UnaryOperator<ShowChoices>> remember) {
        super(new MigLayout("insets 0, fillx"));
        JCheckBox repeat = new JCheckBox("Repeat after", options.pause() != null);
        repeat.setName("repeat");
        repeat.setMnemonic('R');
        repeat.setToolTipText("Counts down to a new hunt whenever one ends");
        int first = options.pause() == null ? last.pause() : options.pause();
        JSpinner pause = Widgets.named(
                new JSpinner(new SpinnerNumberModel(first, Interval.PAUSE.min(), Interval.PAUSE.max(), 5)),
                "Seconds between hunts");
        Runnable apply = () -> host.repeatAfter(repeat.isSelected() ? (Integer) pause.getValue() : 0);
        repeat.addActionListener(event -> apply.run());
        pause.addChangeListener(event -> {
            apply.run();
            remember.accept(choices -> choices.withPause((Integer) pause.getValue()));
        });
        apply.run();
        sound.setName("sound");
        sound.setSelected(last.sound() && !options.muted());
        sound.addActionListener(event -> remember.accept(choices -> choices.withSound(sound.isSelected())));
        add(repeat, "split 4");
        add(pause, "w 72!");
        add(Widgets.muted("s"));
        add(sound, "gapleft push");
        heard = host.programme();
        Widgets.runWhileShowing(this, new Timer(LISTEN_MILLIS, event -> listen(host.programme())));
    }

    private void listen(Programme now) {
        if (sound.isSelected()) {
            ShowSounds.between(heard, now).ifPresent(cue -> Speaker.play(cue, 0));
        }
        heard = now;
    }
}
