package koban.editor.live;

import java.util.List;
import java.util.function.Consumer;
import koban.fields.Range;
import koban.geometry.Area;
import koban.map.LiveSettings;
import koban.map.TileMap;
import org.jspecify.annotations.Nullable;

/** The live settings while one of them is being changed. */
final class LiveDraft {
    Range chests;

    @Nullable
    Area bounds;

    int clueEvery;
    int timeLimit;
    int claimRadius;
    int beaconRange;
    int speed;
    String prefix;
    List<LiveSettings.LootRow> loot;

    private LiveDraft(LiveSettings live) {
        chests = live.chests();
        bounds = live.bounds();
        clueEvery = live.clueEvery();
        timeLimit = live.timeLimit();
        claimRadius = live.claimRadius();
        beaconRange = live.beaconRange();
        speed = live.speed();
        prefix = live.prefix();
        loot = live.loot();
    }

    static TileMap changed(TileMap map, Consumer<LiveDraft> change) {
        LiveDraft draft = new LiveDraft(map.settings().live());
        change.accept(draft);
        return map.withSettings(settings -> settings.live(draft.build()));
    }

    private LiveSettings build() {
        return new LiveSettings(chests, bounds, clueEvery, timeLimit, claimRadius, beaconRange, speed, prefix, loot);
    }
}
