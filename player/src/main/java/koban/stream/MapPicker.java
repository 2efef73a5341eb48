package koban.stream;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JLabel;
import javax.swing.JPanel;
import koban.board.widgets.Background;
import koban.board.widgets.Buttons;
import koban.board.widgets.FileDialogs;
import koban.board.widgets.LastResort;
import koban.board.widgets.Widgets;
import koban.map.TileMap;
import koban.player.levels.Level;
import koban.player.levels.Origin;
import koban.player.levels.ShippedMaps;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** A list of the shipped maps and of those opened this evening. */
final class MapPicker extends JPanel {
    private final JComboBox<Entry> maps = Widgets.named(new JComboBox<>(), "Map");
    private final Background reading = new Background();
    private final Consumer<String> failed;
    private @Nullable Path folder;

    private record Entry(TileMap map) {
        @Override
        public String toString() {
            return map.settings().name();
        }
    }

    MapPicker(TileMap first, Consumer<TileMap> chosen, Consumer<String> failed) {
        super(new MigLayout("insets 0, fillx", "[][grow, fill][]"));
        this.failed = failed;
        maps.addItem(new Entry(first));
        maps.setMaximumRowCount(16);
        maps.addActionListener(event -> chosen.accept(((Entry) Objects.requireNonNull(maps.getSelectedItem())).map));
        JButton open = Buttons.of("Open…", this::open);
        JLabel label = new JLabel("Map");
        label.setLabelFor(maps);
        add(label);
        add(maps, "w 0:0");
        add(open);
        Background.run(ShippedMaps::all, this::offer, LastResort::report);
    }

    private void offer(List<Level> shipped) {
        TileMap first = maps.getItemAt(0).map;
        shipped.stream()
                .sorted(Comparator.comparing(Level::isInCampaign))
                .map(Level::map)
                .filter(map -> !map.settings().equals(first.settings()))
                .forEach(map -> maps.addItem(new Entry(map)));
    }

    private void open() {
        FileDialogs.MAPS.openOne(this, "Choose a map for the hunt", folder).ifPresent(file -> {
            folder = file.getParent();
            reading.replace(
                    Origin.of(file)::load,
                    level -> {
                        maps.insertItemAt(new Entry(level.map()), 0);
                        maps.setSelectedIndex(0);
                    },
                    failure -> failed.accept(String.valueOf(failure.getMessage())));
        });
    }
}
