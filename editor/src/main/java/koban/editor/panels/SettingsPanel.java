package koban.editor.panels;

import com.formdev.flatlaf.FlatClientProperties;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import javax.swing.JComponent;
import koban.board.theme.Ink;
import koban.editor.controls.Form;
import koban.editor.document.OpenDocuments;
import koban.editor.operations.EditRefused;
import koban.fields.Range;
import koban.map.Limits;
import koban.map.Odds;
import koban.map.Settings;

/** The Map tab: every setting of the map, each with what it leads to. */
final class SettingsPanel {
    private static final List<String> WARMTHS = List.of("Hot", "Warm", "Cool");

    private final OpenDocuments documents;
    private final Form form = Form.forPanel();

    private SettingsPanel(OpenDocuments documents) {
        this.documents = documents;
    }

    static JComponent of(OpenDocuments documents) {
        SettingsPanel panel = new SettingsPanel(documents);
        panel.addChallenge();
        panel.addAvatar();
        panel.addWarmth();
        panel.addOdds();
        panel.addAbout();
        PanelRefresher.whileShowing(panel.form, documents, panel.form::refresh);
        return panel.form.scrolling();
    }

    private void addChallenge() {
        form.text("Name", () -> settings().name(), text -> set("name", builder -> builder.name(text)));
        level("Danger", Ink.BAD, Settings::danger, Settings.Builder::danger);
        note(Consequences::danger);
        level("Wealth", Ink.GOLD, Settings::wealth, Settings.Builder::wealth);
        note(Consequences::wealth);
        number("Floor", Limits.FLOOR, Settings::floor, Settings.Builder::floor);
        note(Consequences::floor);
    }

    private void addAvatar() {
        form.section("The avatar");
        number("Energy", Limits.ENERGY, Settings::energy, this::withEnergy);
        number("Most energy", Limits.ENERGY, Settings::maxEnergy, (builder, most) -> {
            require(most >= settings().energy(), "It cannot be less than the energy at the start.");
            return builder.maxEnergy(most);
        });
        number("HP", Limits.HP, Settings::hp, Settings.Builder::hp);
        number("Chakra", Limits.CHAKRA, Settings::chakra, Settings.Builder::chakra);
        note(Consequences::chakra);
        number("Exchange", Limits.EXCHANGE, Settings::exchange, Settings.Builder::exchange);
        note(Consequences::exchange);
        form.optionalNumber(
                "Timer",
                Limits.SECONDS,
                () -> "no limit",
                () -> settings().timer(),
                seconds -> set("timer", builder -> builder.timer(seconds)));
        note(Consequences::timer);
        form.optionalNumber(
                "Sight",
                Limits.SIGHT,
                () -> "whole map",
                () -> settings().sight(),
                steps -> set("sight", builder -> builder.sight(steps)));
        note(Consequences::sight);
    }

    /** A cap that was never set by hand follows the energy down as well as up. */
    private Settings.Builder withEnergy(Settings.Builder builder, int energy) {
        boolean usualCap =
                settings().maxEnergy() == Settings.defaultMaxEnergy(settings().energy());
        builder.energy(energy);
        return usualCap ? builder.maxEnergy(Settings.defaultMaxEnergy(energy)) : builder;
    }

    private void addWarmth() {
        List<Integer> usual = Settings.named("").warmth();
        form.section("Warmth");
        form.check(
                "Hint how near the treasure is",
                () -> !settings().warmth().isEmpty(),
                on -> set("warmth", builder -> builder.warmth(on ? usual : List.of())));
        form.onlyWhen(() -> !settings().warmth().isEmpty(), rows -> {
            for (String warmth : WARMTHS) {
                int index = WARMTHS.indexOf(warmth);
                rows.number(
                        warmth + " within",
                        Limits.DISTANCE,
                        () -> (settings().warmth().isEmpty()
                                        ? usual
                                        : settings().warmth())
                                .get(index),
                        steps -> setWarmth(index, steps));
            }
        });
    }

    private void setWarmth(int index, int steps) {
        List<Integer> distances = new ArrayList<>(settings().warmth());
        distances.set(index, steps);
        require(
                distances.get(0) < distances.get(1) && distances.get(1) < distances.get(2),
                "The steps must rise from hot to warm to cool.");
        set("warmth", builder -> builder.warmth(distances));
    }

    private void addOdds() {
        form.section("Odds, in percent");
        odds("Trap", Odds::trap, (odds, trap) -> die(odds, trap, odds.piece()));
        odds("Nothing", Odds::nothing, (odds, nothing) -> die(odds, odds.trap(), 100 - odds.trap() - nothing));
        odds("Piece", Odds::piece, (odds, piece) -> die(odds, odds.trap(), piece));
        form.note(() -> "The die of a hunter chest. The three are kept at 100.");
        odds("Ruin", Odds::ruin, (odds, ruin) -> ruins(odds, ruin, odds.huntBoost()));
        odds("Hunt boost", Odds::huntBoost, (odds, boost) -> ruins(odds, odds.ruin(), boost));
        note(Consequences::ruins);
    }

    private static Odds die(Odds odds, int trap, int piece) {
        require(piece >= 0 && trap + piece <= 100, "That would make more than 100. Lower another chance first.");
        return new Odds(trap, 100 - trap - piece, piece, odds.ruin(), odds.huntBoost());
    }

    private static Odds ruins(Odds odds, int ruin, int huntBoost) {
        require(ruin + huntBoost <= 100, "Ruin and hunt boost can add up to at most 100.");
        return new Odds(odds.trap(), odds.nothing(), odds.piece(), ruin, huntBoost);
    }

    private void addAbout() {
        form.section("About");
        form.text("Author", () -> settings().author(), text -> set("author", builder -> builder.author(text)));
        form.lines(
                "Description",
                () -> settings().description(),
                text -> set("description", builder -> builder.description(text)));
        form.text(
                        "Next map",
                        () -> Objects.toString(settings().next(), ""),
                        text -> set("next map", builder -> builder.next(text.isBlank() ? null : text.strip())))
                .putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, "none");
        form.note(() -> "In a campaign, the file that a win leads on to, from this map's folder.");
    }

    private void level(
            String label,
            Ink ink,
            ToIntFunction<Settings> value,
            BiFunction<Settings.Builder, Integer, Settings.Builder> change) {
        LevelSlider slider = new LevelSlider(ink);
        form.row(label, slider);
        form.watch(() -> slider.setValue(value.applyAsInt(settings())));
        slider.addChangeListener(event -> set(label, builder -> change.apply(builder, slider.getValue())));
    }

    private void number(
            String label,
            Range range,
            ToIntFunction<Settings> value,
            BiFunction<Settings.Builder, Integer, Settings.Builder> change) {
        form.number(
                label,
                range,
                () -> value.applyAsInt(settings()),
                number -> set(label, builder -> change.apply(builder, number)));
    }

    private void odds(String label, ToIntFunction<Odds> value, BiFunction<Odds, Integer, Odds> change) {
        form.number(
                label,
                Limits.PERCENT,
                () -> value.applyAsInt(settings().odds()),
                percent -> set(
                        "odds", builder -> builder.odds(change.apply(settings().odds(), percent))));
    }

    private void note(Function<Settings, String> consequence) {
        form.note(() -> consequence.apply(settings()));
    }

    private Settings settings() {
        return documents.front().map().settings();
    }

    private void set(String what, UnaryOperator<Settings.Builder> change) {
        documents.front().adjust("Set " + what.toLowerCase(Locale.ROOT), map -> map.withSettings(change));
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new EditRefused(otherwise);
        }
    }
}
