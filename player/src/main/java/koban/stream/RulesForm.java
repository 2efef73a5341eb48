package koban.stream;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSpinner;
import javax.swing.JTextArea;
import javax.swing.SpinnerNumberModel;
import javax.swing.Timer;
import koban.board.theme.Ink;
import koban.board.widgets.Background;
import koban.board.widgets.Buttons;
import koban.board.widgets.LastResort;
import koban.board.widgets.Widgets;
import koban.fields.Field;
import koban.fields.Range;
import koban.fields.WholeType;
import koban.live.ground.HidingGround;
import koban.map.Limits;
import koban.map.LiveSettings;
import koban.map.Settings;
import koban.map.TileMap;
import koban.stream.host.HuntHost;
import net.miginfocom.swing.MigLayout;

/** Chooses the map, the chests, the time and the ranges of the hunts to come. */
final class RulesForm extends JPanel {
    private static final int QUIET_MILLIS = 250;

    private final HuntHost host;
    private final Background survey = new Background();
    private final List<Consumer<LiveSettings>> fillers = new ArrayList<>();
    private final JButton reset = Buttons.of("Use the map's own", () -> change(HuntTuning.NONE));
    private final JTextArea note = Widgets.paragraph("", Ink.WARNING);
    private TileMap map;
    private HuntTuning tuning;
    private String trouble = "";
    private boolean filling;

    /** The map is as its file has it, without the tuning. */
    RulesForm(HuntHost host, TileMap map, HuntTuning tuning) {
        super(new MigLayout("insets 8 0 4 0, fillx, gapy 4, hidemode 3", "[grow][80!, fill][34::]"));
        this.host = host;
        this.map = map;
        this.tuning = tuning;
        MapPicker maps = new MapPicker(map, this::changeMap, this::complain);
        add(maps, "span, growx, wmin 0, wrap");
        addChests();
        addNumber(LiveSettings.TIME_LIMIT, "s");
        addNumber(LiveSettings.CLUE_EVERY, "s");
        addNumber(LiveSettings.BURIED_FOR, "s");
        addNumber(LiveSettings.CLAIM_RADIUS, "tiles");
        addNumber(LiveSettings.BEACON_RANGE, "tiles");
        addNumber(LiveSettings.SPEED, "tiles/s");
        reset.setName("reset");
        reset.setToolTipText("Takes back your changes. They never touch the map's file");
        add(reset, "span, right, wrap");
        // Last, or its coming would move a spinner from under the pointer.
        note.setName("rules note");
        add(note, "span, growx, w 0:0");
        fill();
        showNote();
        Widgets.runWhileShowing(this, new Timer(QUIET_MILLIS, event -> showNote()));
    }

    private void addChests() {
        JSpinner fewest = spinner("Fewest chests", Limits.LIVE_CHESTS);
        JSpinner most = spinner("Most chests", Limits.LIVE_CHESTS);
        onChange(fewest, n -> tune(LiveSettings.CHESTS, new Range(n, Math.max(n, (Integer) most.getValue()))));
        onChange(most, n -> tune(LiveSettings.CHESTS, new Range(Math.min(n, (Integer) fewest.getValue()), n)));
        fillers.add(live -> {
            fewest.setValue(live.chests().min());
            most.setValue(live.chests().max());
        });
        add(new JLabel(LiveSettings.CHESTS.label()), "split 3, growx");
        add(fewest, "w 60!");
        add(Widgets.muted("to"));
        add(most, "w 80!, wrap");
    }

    private void addNumber(Field<LiveSettings, Integer> field, String unit) {
        JSpinner number = spinner(field.label(), ((WholeType) field.type()).range());
        number.setName(field.key());
        number.setToolTipText(field.help());
        onChange(number, value -> tune(field, value));
        fillers.add(live -> number.setValue(Objects.requireNonNull(field.of(live))));
        JLabel label = new JLabel(field.label());
        label.setLabelFor(number);
        add(label);
        add(number, "w 80!");
        add(Widgets.muted(unit), "wrap");
    }

    private static JSpinner spinner(String name, Range range) {
        return Widgets.named(new JSpinner(new SpinnerNumberModel(range.min(), range.min(), range.max(), 1)), name);
    }

    private void onChange(JSpinner number, Consumer<Integer> changed) {
        number.addChangeListener(event -> {
            if (!filling) {
                changed.accept((Integer) number.getValue());
            }
        });
    }

    private <T> void tune(Field<LiveSettings, T> field, T value) {
        change(tuning.with(field, value));
    }

    private void changeMap(TileMap other) {
        // The viewers go on typing what they have learned.
        LiveSettings own = other.settings().live();
        map = other.with(
                Settings.LIVE,
                own.with(LiveSettings.PREFIX, map.settings().live().prefix()));
        change(tuning);
    }

    private void change(HuntTuning wanted) {
        tuning = wanted;
        fill();
        TileMap tuned = wanted.applyTo(map);
        survey.replaceAfter(QUIET_MILLIS, () -> HidingGround.of(tuned), this::offer, LastResort::report);
    }

    private void offer(HidingGround ground) {
        if (ground.hasRoom()) {
            host.moveTo(ground);
        }
        complain(ground.hasRoom() ? "" : "Not in use. " + ground.whyNoRoom());
    }

    private void complain(String why) {
        trouble = why;
        showNote();
    }

    private void fill() {
        filling = true;
        LiveSettings live = tuning.applyTo(map).settings().live();
        fillers.forEach(filler -> filler.accept(live));
        filling = false;
        reset.setEnabled(!tuning.isEmpty());
    }

    private void showNote() {
        String text = trouble.isEmpty() && host.isChangeWaiting() ? "The change waits for the next hunt." : trouble;
        if (!text.equals(note.getText())) {
            note.setText(text);
        }
        note.setVisible(!text.isEmpty());
    }
}
