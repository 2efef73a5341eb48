package koban.stream;

import java.util.HashMap;
import java.util.Map;
import koban.fields.Field;
import koban.map.LiveSettings;
import koban.map.Settings;
import koban.map.TileMap;

/** The settings that a streamer has changed. They hold on every map of the evening, and no file is touched. */
public final class HuntTuning {
    public static final HuntTuning NONE = new HuntTuning(Map.of());

    private final Map<String, Change<?>> changes;

    private record Change<T>(Field<LiveSettings, T> field, T value) {
        LiveSettings applyTo(LiveSettings live) {
            return live.with(field, value);
        }
    }

    private HuntTuning(Map<String, Change<?>> changes) {
        this.changes = changes;
    }

    public <T> HuntTuning with(Field<LiveSettings, T> field, T value) {
        Map<String, Change<?>> more = new HashMap<>(changes);
        more.put(field.key(), new Change<>(field, value));
        return new HuntTuning(more);
    }

    boolean isEmpty() {
        return changes.isEmpty();
    }

    public TileMap applyTo(TileMap map) {
        LiveSettings live = map.settings().live();
        for (Change<?> change : changes.values()) {
            live = change.applyTo(live);
        }
        return map.with(Settings.LIVE, live);
    }
}
